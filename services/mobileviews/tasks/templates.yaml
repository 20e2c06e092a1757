# The sentences that tasks are put into, by language. Model-labelled: no native speaker has checked them.
en:
  page: Open “{name}”
  tab: Go to the “{name}” tab
  dialog: Open the dialog “{name}”
  held: Open the options for “{name}”
  behind: Open the page that “{name}” leads to
  saying: Go to the page that says “{name}”
  under: Open “{name}” under “{parent}”
  from_start: Open “{name}” from the start page
  within: In “{page}”, {goal}
  then: '{first}, then {second}'
  search: Search for “{text}”
  enter: Enter “{text}” in “{name}”
  turn_on: Turn on “{name}”
  turn_off: Turn off “{name}”
  select: Select “{name}”
  tap: Tap “{name}”
  tap_beside: Tap “{name}” next to “{row}”
  tap_icon: Tap the control {place}
  hold: Long-press “{name}”
  hold_icon: Long-press the control {place}
  type: Type “{text}”
  press_enter: Press Enter
  back: Go back
  scroll_up: Scroll up
  scroll_down: Scroll down
  scroll_left: Scroll left
  scroll_right: Scroll right
  top_left: at the top left
  top: at the top
  top_right: at the top right
  left: on the left
  centre: in the middle
  right: on the right
  bottom_left: at the bottom left
  bottom: at the bottom
  bottom_right: at the bottom right
  switch: the “{name}” switch
  checkbox: the “{name}” checkbox
  radio_button: the “{name}” radio button
  icon_back: Back
  icon_close: Close
  icon_search: Search
  icon_share: Share
  icon_more: More
  icon_add: Add
  icon_settings: Settings
  icon_scan: Scan
  icon_profile: Profile
  icon_delete: Delete
zh-Hans:
  page: 打开“{name}”
  tab: 切换到“{name}”标签页
  dialog: 打开“{name}”对话框
  held: 打开“{name}”的选项
  behind: 打开点击“{name}”后出现的页面
  saying: 前往显示“{name}”的页面
  under: 打开“{parent}”下的“{name}”
  from_start: 从首页打开“{name}”
  within: 在“{page}”中{goal}
  then: '{first}，然后{second}'
  search: 搜索“{text}”
  enter: 在“{name}”中输入“{text}”
  turn_on: 开启“{name}”
  turn_off: 关闭“{name}”
  select: 选择“{name}”
  tap: 点击“{name}”
  tap_beside: 点击“{row}”旁的“{name}”
  tap_icon: 点击{place}的控件
  hold: 长按“{name}”
  hold_icon: 长按{place}的控件
  type: 输入“{text}”
  press_enter: 按回车键
  back: 返回
  scroll_up: 向上滚动
  scroll_down: 向下滚动
  scroll_left: 向左滚动
  scroll_right: 向右滚动
  top_left: 左上角
  top: 顶部
  top_right: 右上角
  left: 左侧
  centre: 中间
  right: 右侧
  bottom_left: 左下角
  bottom: 底部
  bottom_right: 右下角
  switch: “{name}”开关
  checkbox: “{name}”复选框
  radio_button: “{name}”单选按钮
  icon_back: 返回
  icon_close: 关闭
  icon_search: 搜索
  icon_share: 分享
  icon_more: 更多
  icon_add: 添加
  icon_settings: 设置
  icon_scan: 扫一扫
  icon_profile: 个人资料
  icon_delete: 删除
zh-Hant:
  page: 開啟「{name}」
  tab: 切換到「{name}」分頁
  dialog: 開啟「{name}」對話方塊
  held: 開啟「{name}」的選項
  behind: 開啟輕觸「{name}」後出現的頁面
  saying: 前往顯示「{name}」的頁面
  under: 開啟「{parent}」下的「{name}」
  from_start: 從首頁開啟「{name}」
  within: 在「{page}」中{goal}
  then: '{first}，然後{second}'
  search: 搜尋「{text}」
  enter: 在「{name}」中輸入「{text}」
  turn_on: 啟用「{name}」
  turn_off: 停用「{name}」
  select: 選擇「{name}」
  tap: 輕觸「{name}」
  tap_beside: 輕觸「{row}」旁的「{name}」
  tap_icon: 輕觸{place}的控制項
  hold: 長按「{name}」
  hold_icon: 長按{place}的控制項
  type: 輸入「{text}」
  press_enter: 按下 Enter 鍵
  back: 返回
  scroll_up: 向上捲動
  scroll_down: 向下捲動
  scroll_left: 向左捲動
  scroll_right: 向右捲動
  top_left: 左上角
  top: 頂端
  top_right: 右上角
  left: 左側
  centre: 中間
  right: 右側
  bottom_left: 左下角
  bottom: 底部
  bottom_right: 右下角
  switch: 「{name}」開關
  checkbox: 「{name}」核取方塊
  radio_button: 「{name}」圓形按鈕
  icon_back: 返回
  icon_close: 關閉
  icon_search: 搜尋
  icon_share: 分享
  icon_more: 更多
  icon_add: 新增
  icon_settings: 設定
  icon_scan: 掃描
  icon_profile: 個人資料
  icon_delete: 刪除
ja:
  page: 「{name}」を開く
  tab: 「{name}」タブに切り替える
  dialog: 「{name}」ダイアログを開く
  held: 「{name}」のオプションを開く
  behind: 「{name}」の先の画面を開く
  saying: 「{name}」と表示されるページに移動する
  under: 「{parent}」の「{name}」を開く
  from_start: 最初の画面から「{name}」を開く
  within: 「{page}」で{goal}
  then: '{first}。次に{second}'
  search: 「{text}」を検索する
  enter: 「{name}」に「{text}」と入力する
  turn_on: 「{name}」をオンにする
  turn_off: 「{name}」をオフにする
  select: 「{name}」を選択する
  tap: 「{name}」をタップする
  tap_beside: 「{row}」の横の「{name}」をタップする
  tap_icon: '{place}の項目をタップする'
  hold: 「{name}」を長押しする
  hold_icon: '{place}の項目を長押しする'
  type: 「{text}」と入力する
  press_enter: Enter キーを押す
  back: 戻る
  scroll_up: 上にスクロールする
  scroll_down: 下にスクロールする
  scroll_left: 左にスクロールする
  scroll_right: 右にスクロールする
  top_left: 左上
  top: 上部
  top_right: 右上
  left: 左側
  centre: 中央
  right: 右側
  bottom_left: 左下
  bottom: 下部
  bottom_right: 右下
  switch: 「{name}」のスイッチ
  checkbox: 「{name}」のチェックボックス
  radio_button: 「{name}」のラジオボタン
  icon_back: 戻る
  icon_close: 閉じる
  icon_search: 検索
  icon_share: 共有
  icon_more: その他
  icon_add: 追加
  icon_settings: 設定
  icon_scan: スキャン
  icon_profile: プロフィール
  icon_delete: 削除
ko:
  page: “{name}” 열기
  tab: “{name}” 탭으로 이동하기
  dialog: “{name}” 대화상자 열기
  held: “{name}” 옵션 열기
  behind: “{name}” 버튼으로 이어지는 화면 열기
  saying: “{name}” 문구가 표시된 페이지로 이동하기
  under: “{parent}”의 “{name}” 열기
  from_start: 시작 화면에서 “{name}” 열기
  within: “{page}”에서 {goal}
  then: '{first}, 그다음 {second}'
  search: “{text}” 검색하기
  enter: “{name}”에 “{text}” 입력하기
  turn_on: “{name}” 켜기
  turn_off: “{name}” 끄기
  select: “{name}” 선택하기
  tap: “{name}” 누르기
  tap_beside: “{row}” 옆의 “{name}” 누르기
  tap_icon: '{place} 항목 누르기'
  hold: “{name}” 길게 누르기
  hold_icon: '{place} 항목 길게 누르기'
  type: “{text}” 입력하기
  press_enter: Enter 키 누르기
  back: 뒤로 가기
  scroll_up: 위로 스크롤하기
  scroll_down: 아래로 스크롤하기
  scroll_left: 왼쪽으로 스크롤하기
  scroll_right: 오른쪽으로 스크롤하기
  top_left: 왼쪽 위
  top: 위쪽
  top_right: 오른쪽 위
  left: 왼쪽
  centre: 가운데
  right: 오른쪽
  bottom_left: 왼쪽 아래
  bottom: 아래쪽
  bottom_right: 오른쪽 아래
  switch: “{name}” 스위치
  checkbox: “{name}” 체크박스
  radio_button: “{name}” 라디오 버튼
  icon_back: 뒤로
  icon_close: 닫기
  icon_search: 검색
  icon_share: 공유
  icon_more: 더보기
  icon_add: 추가
  icon_settings: 설정
  icon_scan: 스캔
  icon_profile: 프로필
  icon_delete: 삭제
es:
  page: Abre «{name}»
  tab: Ve a la pestaña «{name}»
  dialog: Abre el cuadro de diálogo «{name}»
  held: Abre las opciones de «{name}»
  behind: Abre la página a la que lleva «{name}»
  saying: Ve a la página que dice «{name}»
  under: Abre «{name}» dentro de «{parent}»
  from_start: Abre «{name}» desde la pantalla inicial
  within: En «{page}», {goal}
  then: '{first} y luego {second}'
  search: Busca «{text}»
  enter: Escribe «{text}» en «{name}»
  turn_on: Activa «{name}»
  turn_off: Desactiva «{name}»
  select: Selecciona «{name}»
  tap: Toca «{name}»
  tap_beside: Toca «{name}» junto a «{row}»
  tap_icon: Toca el control {place}
  hold: Mantén pulsado «{name}»
  hold_icon: Mantén pulsado el control {place}
  type: Escribe «{text}»
  press_enter: Pulsa Intro
  back: Vuelve atrás
  scroll_up: Desplázate hacia arriba
  scroll_down: Desplázate hacia abajo
  scroll_left: Desplázate a la izquierda
  scroll_right: Desplázate a la derecha
  top_left: de arriba a la izquierda
  top: de arriba
  top_right: de arriba a la derecha
  left: de la izquierda
  centre: del centro
  right: de la derecha
  bottom_left: de abajo a la izquierda
  bottom: de abajo
  bottom_right: de abajo a la derecha
  switch: el interruptor «{name}»
  checkbox: la casilla «{name}»
  radio_button: el botón de opción «{name}»
  icon_back: Atrás
  icon_close: Cerrar
  icon_search: Buscar
  icon_share: Compartir
  icon_more: Más
  icon_add: Añadir
  icon_settings: Ajustes
  icon_scan: Escanear
  icon_profile: Perfil
  icon_delete: Eliminar
pt:
  page: Abra “{name}”
  tab: Vá para a aba “{name}”
  dialog: Abra a caixa de diálogo “{name}”
  held: Abra as opções de “{name}”
  behind: Abra a página para a qual “{name}” leva
  saying: Vá para a página que diz “{name}”
  under: Abra “{name}” em “{parent}”
  from_start: Abra “{name}” a partir da tela inicial
  within: Em “{page}”, {goal}
  then: '{first} e depois {second}'
  search: Pesquise “{text}”
  enter: Digite “{text}” em “{name}”
  turn_on: Ative “{name}”
  turn_off: Desative “{name}”
  select: Selecione “{name}”
  tap: Toque em “{name}”
  tap_beside: Toque em “{name}” ao lado de “{row}”
  tap_icon: Toque no controle {place}
  hold: Toque e segure “{name}”
  hold_icon: Toque e segure o controle {place}
  type: Digite “{text}”
  press_enter: Pressione Enter
  back: Volte
  scroll_up: Role para cima
  scroll_down: Role para baixo
  scroll_left: Role para a esquerda
  scroll_right: Role para a direita
  top_left: no canto superior esquerdo
  top: no topo
  top_right: no canto superior direito
  left: à esquerda
  centre: no centro
  right: à direita
  bottom_left: no canto inferior esquerdo
  bottom: na parte inferior
  bottom_right: no canto inferior direito
  switch: o interruptor “{name}”
  checkbox: a caixa de seleção “{name}”
  radio_button: o botão de opção “{name}”
  icon_back: Voltar
  icon_close: Fechar
  icon_search: Pesquisar
  icon_share: Compartilhar
  icon_more: Mais
  icon_add: Adicionar
  icon_settings: Configurações
  icon_scan: Digitalizar
  icon_profile: Perfil
  icon_delete: Excluir
de:
  page: Öffne „{name}“
  tab: Wechsle zum Tab „{name}“
  dialog: Öffne den Dialog „{name}“
  held: Öffne die Optionen für „{name}“
  behind: Öffne die Seite, zu der „{name}“ führt
  saying: Gehe zur Seite, auf der „{name}“ steht
  under: Öffne „{name}“ unter „{parent}“
  from_start: Öffne „{name}“ auf der Startseite
  within: 'Unter „{page}“: {goal}'
  then: '{first}, dann {second}'
  search: Suche nach „{text}“
  enter: Gib „{text}“ in „{name}“ ein
  turn_on: Aktiviere „{name}“
  turn_off: Deaktiviere „{name}“
  select: Wähle „{name}“
  tap: Tippe auf „{name}“
  tap_beside: Tippe auf „{name}“ neben „{row}“
  tap_icon: Tippe auf das Element {place}
  hold: Halte „{name}“ gedrückt
  hold_icon: Halte das Element {place} gedrückt
  type: Gib „{text}“ ein
  press_enter: Drücke die Eingabetaste
  back: Gehe zurück
  scroll_up: Scrolle nach oben
  scroll_down: Scrolle nach unten
  scroll_left: Scrolle nach links
  scroll_right: Scrolle nach rechts
  top_left: oben links
  top: oben
  top_right: oben rechts
  left: links
  centre: in der Mitte
  right: rechts
  bottom_left: unten links
  bottom: unten
  bottom_right: unten rechts
  switch: der Schalter „{name}“
  checkbox: das Kontrollkästchen „{name}“
  radio_button: das Optionsfeld „{name}“
  icon_back: Zurück
  icon_close: Schließen
  icon_search: Suchen
  icon_share: Teilen
  icon_more: Mehr
  icon_add: Hinzufügen
  icon_settings: Einstellungen
  icon_scan: Scannen
  icon_profile: Profil
  icon_delete: Löschen
fr:
  page: Ouvrez « {name} »
  tab: Accédez à l’onglet « {name} »
  dialog: Ouvrez la boîte de dialogue « {name} »
  held: Ouvrez les options de « {name} »
  behind: Ouvrez la page à laquelle mène « {name} »
  saying: Allez à la page qui affiche « {name} »
  under: Ouvrez « {name} » dans « {parent} »
  from_start: Ouvrez « {name} » depuis l’écran de départ
  within: Dans « {page} », {goal}
  then: '{first}, puis {second}'
  search: Recherchez « {text} »
  enter: Saisissez « {text} » dans « {name} »
  turn_on: Activez « {name} »
  turn_off: Désactivez « {name} »
  select: Sélectionnez « {name} »
  tap: Appuyez sur « {name} »
  tap_beside: Appuyez sur « {name} » à côté de « {row} »
  tap_icon: Appuyez sur l’élément {place}
  hold: Appuyez longuement sur « {name} »
  hold_icon: Appuyez longuement sur l’élément {place}
  type: Saisissez « {text} »
  press_enter: Appuyez sur Entrée
  back: Revenez en arrière
  scroll_up: Faites défiler vers le haut
  scroll_down: Faites défiler vers le bas
  scroll_left: Faites défiler vers la gauche
  scroll_right: Faites défiler vers la droite
  top_left: en haut à gauche
  top: en haut
  top_right: en haut à droite
  left: à gauche
  centre: au centre
  right: à droite
  bottom_left: en bas à gauche
  bottom: en bas
  bottom_right: en bas à droite
  switch: l’interrupteur « {name} »
  checkbox: la case « {name} »
  radio_button: le bouton radio « {name} »
  icon_back: Retour
  icon_close: Fermer
  icon_search: Rechercher
  icon_share: Partager
  icon_more: Plus
  icon_add: Ajouter
  icon_settings: Paramètres
  icon_scan: Scanner
  icon_profile: Profil
  icon_delete: Supprimer
ru:
  page: Откройте «{name}»
  tab: Перейдите на вкладку «{name}»
  dialog: Откройте окно «{name}»
  held: Откройте меню для «{name}»
  behind: Откройте страницу, на которую ведёт «{name}»
  saying: Перейдите на страницу с надписью «{name}»
  under: Откройте «{name}» в разделе «{parent}»
  from_start: Откройте «{name}» с начального экрана
  within: В разделе «{page}» {goal}
  then: '{first}, затем {second}'
  search: Найдите «{text}»
  enter: Введите «{text}» в поле «{name}»
  turn_on: Включите «{name}»
  turn_off: Выключите «{name}»
  select: Выберите «{name}»
  tap: Нажмите «{name}»
  tap_beside: Нажмите «{name}» рядом с «{row}»
  tap_icon: Нажмите на элемент {place}
  hold: Нажмите и удерживайте «{name}»
  hold_icon: Нажмите и удерживайте элемент {place}
  type: Введите «{text}»
  press_enter: Нажмите Enter
  back: Вернитесь назад
  scroll_up: Прокрутите вверх
  scroll_down: Прокрутите вниз
  scroll_left: Прокрутите влево
  scroll_right: Прокрутите вправо
  top_left: вверху слева
  top: вверху
  top_right: вверху справа
  left: слева
  centre: в центре
  right: справа
  bottom_left: внизу слева
  bottom: внизу
  bottom_right: внизу справа
  switch: переключатель «{name}»
  checkbox: флажок «{name}»
  radio_button: радиокнопка «{name}»
  icon_back: Назад
  icon_close: Закрыть
  icon_search: Поиск
  icon_share: Поделиться
  icon_more: Ещё
  icon_add: Добавить
  icon_settings: Настройки
  icon_scan: Сканировать
  icon_profile: Профиль
  icon_delete: Удалить
id:
  page: Buka “{name}”
  tab: Beralih ke tab “{name}”
  dialog: Buka dialog “{name}”
  held: Buka opsi untuk “{name}”
  behind: Buka halaman yang dituju oleh “{name}”
  saying: Buka halaman yang bertuliskan “{name}”
  under: Buka “{name}” di bagian “{parent}”
  from_start: Buka “{name}” dari layar awal
  within: Di “{page}”, {goal}
  then: '{first}, lalu {second}'
  search: Cari “{text}”
  enter: Masukkan “{text}” di “{name}”
  turn_on: Aktifkan “{name}”
  turn_off: Nonaktifkan “{name}”
  select: Pilih “{name}”
  tap: Ketuk “{name}”
  tap_beside: Ketuk “{name}” di sebelah “{row}”
  tap_icon: Ketuk elemen {place}
  hold: Tekan lama “{name}”
  hold_icon: Tekan lama elemen {place}
  type: Ketik “{text}”
  press_enter: Tekan Enter
  back: Kembali
  scroll_up: Gulir ke atas
  scroll_down: Gulir ke bawah
  scroll_left: Gulir ke kiri
  scroll_right: Gulir ke kanan
  top_left: di kiri atas
  top: di atas
  top_right: di kanan atas
  left: di kiri
  centre: di tengah
  right: di kanan
  bottom_left: di kiri bawah
  bottom: di bawah
  bottom_right: di kanan bawah
  switch: sakelar “{name}”
  checkbox: kotak centang “{name}”
  radio_button: tombol radio “{name}”
  icon_back: Kembali
  icon_close: Tutup
  icon_search: Cari
  icon_share: Bagikan
  icon_more: Lainnya
  icon_add: Tambahkan
  icon_settings: Setelan
  icon_scan: Pindai
  icon_profile: Profil
  icon_delete: Hapus
ar:
  page: افتح «{name}»
  tab: انتقل إلى علامة التبويب «{name}»
  dialog: افتح مربع الحوار «{name}»
  held: افتح خيارات «{name}»
  behind: افتح الصفحة التي يؤدي إليها «{name}»
  saying: انتقل إلى الصفحة التي تعرض «{name}»
  under: افتح «{name}» ضمن «{parent}»
  from_start: افتح «{name}» من الشاشة الأولى
  within: في «{page}»، {goal}
  then: '{first}، ثم {second}'
  search: ابحث عن «{text}»
  enter: أدخل «{text}» في «{name}»
  turn_on: فعّل «{name}»
  turn_off: أوقف «{name}»
  select: اختر «{name}»
  tap: انقر على «{name}»
  tap_beside: انقر على «{name}» بجانب «{row}»
  tap_icon: انقر على العنصر {place}
  hold: اضغط مطولًا على «{name}»
  hold_icon: اضغط مطولًا على العنصر {place}
  type: اكتب «{text}»
  press_enter: اضغط على مفتاح الإدخال
  back: ارجع
  scroll_up: مرّر للأعلى
  scroll_down: مرّر للأسفل
  scroll_left: مرّر لليسار
  scroll_right: مرّر لليمين
  top_left: في أعلى اليسار
  top: في الأعلى
  top_right: في أعلى اليمين
  left: على اليسار
  centre: في الوسط
  right: على اليمين
  bottom_left: في أسفل اليسار
  bottom: في الأسفل
  bottom_right: في أسفل اليمين
  switch: مفتاح «{name}»
  checkbox: مربع اختيار «{name}»
  radio_button: زر اختيار «{name}»
  icon_back: رجوع
  icon_close: إغلاق
  icon_search: بحث
  icon_share: مشاركة
  icon_more: المزيد
  icon_add: إضافة
  icon_settings: الإعدادات
  icon_scan: مسح ضوئي
  icon_profile: الملف الشخصي
  icon_delete: حذف
it:
  page: Apri «{name}»
  tab: Vai alla scheda «{name}»
  dialog: Apri la finestra «{name}»
  held: Apri le opzioni di «{name}»
  behind: Apri la pagina a cui porta «{name}»
  saying: Vai alla pagina che dice «{name}»
  under: Apri «{name}» in «{parent}»
  from_start: Apri «{name}» dalla pagina iniziale
  within: In «{page}», {goal}
  then: '{first}, poi {second}'
  search: Cerca «{text}»
  enter: Inserisci «{text}» in «{name}»
  turn_on: Attiva «{name}»
  turn_off: Disattiva «{name}»
  select: Seleziona «{name}»
  tap: Tocca «{name}»
  tap_beside: Tocca «{name}» accanto a «{row}»
  tap_icon: Tocca il controllo {place}
  hold: Tieni premuto «{name}»
  hold_icon: Tieni premuto il controllo {place}
  type: Digita «{text}»
  press_enter: Premi Invio
  back: Torna indietro
  scroll_up: Scorri verso l’alto
  scroll_down: Scorri verso il basso
  scroll_left: Scorri verso sinistra
  scroll_right: Scorri verso destra
  top_left: in alto a sinistra
  top: in alto
  top_right: in alto a destra
  left: a sinistra
  centre: al centro
  right: a destra
  bottom_left: in basso a sinistra
  bottom: in basso
  bottom_right: in basso a destra
  switch: l’interruttore «{name}»
  checkbox: la casella «{name}»
  radio_button: il pulsante di opzione «{name}»
  icon_back: Indietro
  icon_close: Chiudi
  icon_search: Cerca
  icon_share: Condividi
  icon_more: Altro
  icon_add: Aggiungi
  icon_settings: Impostazioni
  icon_scan: Scansiona
  icon_profile: Profilo
  icon_delete: Elimina
nl:
  page: Open “{name}”
  tab: Ga naar het tabblad “{name}”
  dialog: Open het dialoogvenster “{name}”
  held: Open de opties voor “{name}”
  behind: Open de pagina waar “{name}” naartoe leidt
  saying: Ga naar de pagina waarop “{name}” staat
  under: Open “{name}” onder “{parent}”
  from_start: Open “{name}” vanaf de startpagina
  within: 'In “{page}”: {goal}'
  then: '{first} en {second}'
  search: Zoek naar “{text}”
  enter: Vul “{text}” in bij “{name}”
  turn_on: Zet “{name}” aan
  turn_off: Zet “{name}” uit
  select: Selecteer “{name}”
  tap: Tik op “{name}”
  tap_beside: Tik op “{name}” naast “{row}”
  tap_icon: Tik op het element {place}
  hold: Houd “{name}” ingedrukt
  hold_icon: Houd het element {place} ingedrukt
  type: Typ “{text}”
  press_enter: Druk op Enter
  back: Ga terug
  scroll_up: Scrol omhoog
  scroll_down: Scrol omlaag
  scroll_left: Scrol naar links
  scroll_right: Scrol naar rechts
  top_left: linksboven
  top: bovenaan
  top_right: rechtsboven
  left: links
  centre: in het midden
  right: rechts
  bottom_left: linksonder
  bottom: onderaan
  bottom_right: rechtsonder
  switch: de schakelaar “{name}”
  checkbox: het selectievakje “{name}”
  radio_button: het keuzerondje “{name}”
  icon_back: Terug
  icon_close: Sluiten
  icon_search: Zoeken
  icon_share: Delen
  icon_more: Meer
  icon_add: Toevoegen
  icon_settings: Instellingen
  icon_scan: Scannen
  icon_profile: Profiel
  icon_delete: Verwijderen
pl:
  page: Otwórz „{name}”
  tab: Przejdź do karty „{name}”
  dialog: Otwórz okno „{name}”
  held: Otwórz opcje elementu „{name}”
  behind: Otwórz stronę, do której prowadzi „{name}”
  saying: Przejdź do strony z napisem „{name}”
  under: Otwórz „{name}” w sekcji „{parent}”
  from_start: Otwórz „{name}” ze strony głównej
  within: Na stronie „{page}” {goal}
  then: '{first}, a potem {second}'
  search: Wyszukaj „{text}”
  enter: Wpisz „{text}” w polu „{name}”
  turn_on: Włącz „{name}”
  turn_off: Wyłącz „{name}”
  select: Wybierz „{name}”
  tap: Dotknij „{name}”
  tap_beside: Dotknij „{name}” obok „{row}”
  tap_icon: Dotknij elementu {place}
  hold: Przytrzymaj „{name}”
  hold_icon: Przytrzymaj element {place}
  type: Wpisz „{text}”
  press_enter: Naciśnij Enter
  back: Wróć
  scroll_up: Przewiń w górę
  scroll_down: Przewiń w dół
  scroll_left: Przewiń w lewo
  scroll_right: Przewiń w prawo
  top_left: w lewym górnym rogu
  top: u góry
  top_right: w prawym górnym rogu
  left: po lewej
  centre: na środku
  right: po prawej
  bottom_left: w lewym dolnym rogu
  bottom: u dołu
  bottom_right: w prawym dolnym rogu
  switch: przełącznik „{name}”
  checkbox: pole wyboru „{name}”
  radio_button: przycisk opcji „{name}”
  icon_back: Wstecz
  icon_close: Zamknij
  icon_search: Szukaj
  icon_share: Udostępnij
  icon_more: Więcej
  icon_add: Dodaj
  icon_settings: Ustawienia
  icon_scan: Skanuj
  icon_profile: Profil
  icon_delete: Usuń
tr:
  page: “{name}” sayfasını aç
  tab: “{name}” sekmesine git
  dialog: “{name}” penceresini aç
  held: “{name}” için seçenekleri aç
  behind: “{name}” öğesinin açtığı sayfaya git
  saying: “{name}” yazan sayfaya git
  under: “{parent}” altındaki “{name}” sayfasını aç
  from_start: Ana sayfadan “{name}” sayfasını aç
  within: “{page}” sayfasında {goal}
  then: '{first}, ardından {second}'
  search: “{text}” için arama yap
  enter: “{name}” alanına “{text}” yaz
  turn_on: “{name}” ayarını aç
  turn_off: “{name}” ayarını kapat
  select: “{name}” seçeneğini seç
  tap: “{name}” öğesine dokun
  tap_beside: “{row}” yanındaki “{name}” öğesine dokun
  tap_icon: Ekranda {place} öğeye dokun
  hold: “{name}” öğesine uzun bas
  hold_icon: Ekranda {place} öğeye uzun bas
  type: “{text}” yaz
  press_enter: Enter tuşuna bas
  back: Geri dön
  scroll_up: Yukarı kaydır
  scroll_down: Aşağı kaydır
  scroll_left: Sola kaydır
  scroll_right: Sağa kaydır
  top_left: sol üstteki
  top: üstteki
  top_right: sağ üstteki
  left: soldaki
  centre: ortadaki
  right: sağdaki
  bottom_left: sol alttaki
  bottom: alttaki
  bottom_right: sağ alttaki
  switch: “{name}” anahtarı
  checkbox: “{name}” onay kutusu
  radio_button: “{name}” seçenek düğmesi
  icon_back: Geri
  icon_close: Kapat
  icon_search: Ara
  icon_share: Paylaş
  icon_more: Diğer
  icon_add: Ekle
  icon_settings: Ayarlar
  icon_scan: Tara
  icon_profile: Profil
  icon_delete: Sil
vi:
  page: Mở “{name}”
  tab: Chuyển đến thẻ “{name}”
  dialog: Mở hộp thoại “{name}”
  held: Mở các tùy chọn của “{name}”
  behind: Mở trang mà “{name}” dẫn đến
  saying: Đi đến trang có dòng chữ “{name}”
  under: Mở “{name}” trong mục “{parent}”
  from_start: Mở “{name}” từ trang chủ
  within: Trong “{page}”, {goal}
  then: '{first}, rồi {second}'
  search: Tìm kiếm “{text}”
  enter: Nhập “{text}” vào ô “{name}”
  turn_on: Bật “{name}”
  turn_off: Tắt “{name}”
  select: Chọn “{name}”
  tap: Nhấn vào “{name}”
  tap_beside: Nhấn vào “{name}” bên cạnh “{row}”
  tap_icon: Nhấn vào nút {place}
  hold: Nhấn giữ “{name}”
  hold_icon: Nhấn giữ nút {place}
  type: Nhập “{text}”
  press_enter: Nhấn Enter
  back: Quay lại
  scroll_up: Cuộn lên
  scroll_down: Cuộn xuống
  scroll_left: Cuộn sang trái
  scroll_right: Cuộn sang phải
  top_left: ở góc trên bên trái
  top: ở trên cùng
  top_right: ở góc trên bên phải
  left: ở bên trái
  centre: ở giữa
  right: ở bên phải
  bottom_left: ở góc dưới bên trái
  bottom: ở dưới cùng
  bottom_right: ở góc dưới bên phải
  switch: công tắc “{name}”
  checkbox: hộp kiểm “{name}”
  radio_button: nút chọn “{name}”
  icon_back: Quay lại
  icon_close: Đóng
  icon_search: Tìm kiếm
  icon_share: Chia sẻ
  icon_more: Xem thêm
  icon_add: Thêm
  icon_settings: Cài đặt
  icon_scan: Quét
  icon_profile: Hồ sơ
  icon_delete: Xóa
