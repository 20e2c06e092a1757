name: Turkish
script: Latin
verb_position: last

commands:
  purchase: >-
    satın (al|alın|alıyorum|alayım), (ödeyin|ödüyorum),
    (hemen|şimdi|ile|*la|*le|*i|*u|fatura|borç|taksit|vergi|tl|0|¤) öde,
    (ödeme*|alışveriş|rezervasyon*|transfer*|havale|eft|fast|bağış|yatırım|bahis|yükleme|iade|takas|işlem|alım|satış|virman) (yap|yapın),
    (sipariş*|teklif*|bahşiş|pey|emir|emri|borç|ilan) (ver|verin),
    (siparişi*|ödemeyi|alışverişi|rezervasyonu*|işlemi|satın almayı|transferi|alımı|satışı|randevuyu|kuponu|sepeti|emri|yolculuğu|havaleyi) (tamamla|tamamlayın|onayla|onaylayın|bitir|bitirin|tekrarla|tekrarlayın|gerçekleştir|gerçekleştirin),
    (ödemeye|kasaya|ödeme adımına|ödeme sayfasına) (geç|geçin|git|gidin|devam|ilerle|ilerleyin),
    (sipariş|transfer|havale|hediye|iade|takas|tahsil|rezerve|bağış|talep|stake) (et|edin),
    (para*|nakit|bakiye*|avans|kredi*|kazanc*) (çek|çekin|yatır|yatırın|aktar|aktarın|iste|isteyin|ekle|ekleyin|kullan|kullanın),
    (tl|bakiye|kontör|para|¤) (yükle|yükleyin),
    (bilet*|randevu*|paket*|kredi*|hisse*|altın|döviz|dolar|jeton|fon|hemen|şimdi|tekrar|ödünç|ödülü*|hediye*|kupon*|teklif*|sigorta*|tıkla|poliçe*) (al|alın),
    (hemen|şimdi|hisse*|altın|döviz|dolar|fon|tümünü|hepsini|ürün*|eşya*|btc) (sat|satın), (kirala|kiralayın),
    (bağışla|bağışlayın), (ayırt|ayırtın), (bozdur|bozdurun), (taksitlendir|taksitlendirin),
    yapılandırmayı (onayla|onaylayın), (yer*|masa*|oda*|koltu*) (ayır|ayırın),
    (taksi*|araç|aracı|kurye*|çekici|vale) (çağır|çağırın|iste|isteyin),
    (puan*|mil|milleri*|kupon*|jeton*|kodu*|çeki*|elmas*|hakkı*) (kullan|kullanın|harca|harcayın),
    (sipariş*|talimat*|emir|talep|talebi|iade|rezervasyon*|randevu*) (oluştur|oluşturun|başlat|başlatın),
    talimat* (ver|verin), (kuponu|bahsi|bahis) (oyna|oynayın), pozisyon* (aç|açın|kapat|kapatın),
    bahşiş (bırak|bırakın|ekle|ekleyin), öne (çıkar|çıkarın), satışa (çıkar|çıkarın|koy|koyun),
    (ödül*|bonus*|hediye*|puan*) (topla|toplayın), (fırsatı|indirimi) (yakala|yakalayın|kap|kapın),
    (fırsattan|kampanyadan|tekliften|indirimden) (yararlan|yararlanın|faydalan|faydalanın), hesabı (böl|bölün),
    (borcu*|krediyi) (kapat|kapatın)
  subscription: >-
    abone (ol|olun|olmak istiyorum), (abonelik*|üyelik*) (çık|çıkın|ayrıl|ayrılın),
    (aboneliği*|üyeliği*|planı*|paketi*|tarife*|denemeyi|taahhü*|poliçe*) (başlat|başlatın|yenile|yenileyin|sonlandır|sonlandırın|duraklat|duraklatın|değiştir|değiştirin|uzat|uzatın|sürdür|sürdürün|bitir|bitirin|durdur|durdurun),
    (ücretsiz|bedava) … (dene|deneyin), ücretsiz deneme*, deneme* … (başlat|başlatın),
    (premium*|pro|plus|vip|gold|prime) (ol|olun|al|alın|edin|üye ol|üye olun),
    (premium*|pro|plus|vip|gold|prime) … (geç|geçin|dene|deneyin),
    (plana|pakete|tarifeye|sürüme|faturalıya|yıllığa) (geç|geçin), (planı|paketi|tarifeyi) (seç|seçin),
    (yükselt|yükseltin), reklamları (kaldır|kaldırın), satın al* geri (yükle|yükleyin),
    otomatik (yenile|yenileyin|öde), numara* (taşı|taşıyın), süre* (uzat|uzatın)
  logout: >-
    çıkış (yap|yapın), ^(güvenli|) çıkış$, oturum* (kapat|kapatın|sonlandır|sonlandırın),
    (hesaptan|hesabımdan|oturumdan|cihazlardan) (çık|çıkın|çıkış|ayrıl|ayrılın),
    (hesap|hesabı|kullanıcı*) (değiştir|değiştirin)
  deletion: >-
    (sil|silin|siliniz), (kaldır|kaldırın), (temizle|temizleyin), (sıfırla|sıfırlayın), (boşalt|boşaltın),
    (biçimlendir|biçimlendirin), (arşivle|arşivleyin), (ayrıl|ayrılın), (unut|unutun), (feshet|feshedin),
    (sonlandır|sonlandırın), (yok|imha|terk|pes|istifa|ihraç) (et|edin),
    (çöpe|çöp kutusuna|arşive) (at|atın|taşı|taşıyın), (*i|*u|*im|*um) iptal,
    (sipariş|rezervasyon|üyelik|abonelik|randevu|bilet) iptal,
    (hesabı*|kartı*|hattı*|mağazayı|konuyu|sorunu|talebi*|kaydı*|ilanı*|isteği*|anketi|bileti) (kapat|kapatın),
    (bağlantı*|eşleşme*|eşleştirme*) (kes|kesin), geri (al|alın|çek|çekin),
    (gruptan|kanaldan|sohbetten|ekipten|takımdan|topluluktan|listeden|sunucudan|aileden|sıradan|odadan|toplantıdan) (çık|çıkın|at|atın),
    (*dan|*den|*tan|*ten) (çıkar|çıkarın), üzerine (yaz|yazın), (yer|alan) (aç|açın),
    (ayarlarına|varsayılan*|sürüme|revizyona|haline) (dön|dönün|döndür|döndürün), geri (döndür|döndürün),
    durmaya (zorla|zorlayın), zorla (durdur|durdurun), baştan (başla|başlayın),
    (değişiklik*|taslağı|taslaktan) (at|atın|vazgeç|vazgeçin|yoksay|yoksayın), geçersiz (kıl|kılın),
    (hesap|veri) silme$
  message: >-
    (gönder|gönderin|yolla|yollayın), (yanıtla|yanıtlayın), (cevapla|cevaplayın), (ilet|iletin),
    (davet|tebrik|teşekkür) (et|edin), (mesaj*|sms|mail|e posta) (at|atın), (cevap|yanıt|haber|selam) (ver|verin),
    arkadaş* … (ekle|ekleyin),
    (isteği*|daveti*|teklifi*|talebi*|görevi|çağrıyı|yolculuğu|siparişi*|işi|değişiklik*|öneriyi) (kabul et|kabul edin|reddet|reddedin),
    (kod|kodu|şifre|link|bağlantı) (al|alın|iste|isteyin),
    (satıcıya|sürücüye|kuryeye|doktora|sahibine|mağazaya) (sor|sorun|yaz|yazın|ulaş|ulaşın|soru sor|soru sorun),
    (satıcıyla|sürücüyle|kuryeyle|sahibiyle) iletişime (geç|geçin),
    beni (ara|arayın|bilgilendir|bilgilendirin|uyar|uyarın|haberdar et|haberdar edin),
    (bana|gelince|düşünce) (bildir|bildirin|hatırlat|hatırlatın), (dürt|dürtün), el (salla|sallayın), merhaba de,
    sesli mesaj$, basılı (tut|tutun), bağlantı (kur|kurun), sizi arayalım
  post: >-
    (yayınla|yayınlayın|yayımla|yayımlayın), (beğen|beğenin), ^beğenme$, ^(beğendim|beğenmedim)$,
    (takibi|takip etmeyi|izlemeyi) (bırak|bırakın), takipten (çık|çıkın),
    (takip|şikayet|ihbar|itiraz|tavsiye|beyan|teslim) (et|edin), (yorum*|başvuru*|paylaşım|check in|yayın) (yap|yapın),
    (oy|oyunu*|puan|yıldız|tepki|destek) (ver|verin), oy (kullan|kullanın), (oyla|oylayın), (puanla|puanlayın),
    (değerlendir|değerlendirin), (engelle|engelleyin), (kısıtla|kısıtlayın), (yasakla|yasaklayın), (bildir|bildirin),
    (raporla|raporlayın), (başvur|başvurun),
    (katıl|katılın|katılıyorum|katılacağım|katılmayacağım|katılmıyorum|gidiyorum|ilgileniyorum), (imzala|imzalayın),
    (alkışla|alkışlayın), (destekle|destekleyin),
    (yeniden|tekrar|şimdi|hikaye*|profil*|konum*|akışta|herkesle|ekranı*) (paylaş|paylaşın),
    (yayını|yayına|canlı yayın) (başlat|başlatın|başla|başlayın|geç|geçin|aç|açın),
    (başvuru*|sınavı|ödevi) (tamamla|tamamlayın|bitir|bitirin),
    (kursa|derse|etkinliğe|programa|bültene) (kaydol|kaydolun|kayıt ol|kayıt olun),
    yorum* (ekle|ekleyin|bırak|bırakın), ^(faydalı|yararlı) (buldum|)$, ^süper beğeni$
  call: >-
    (hemen|şimdi|görüntülü|sesli|geri|bizi|sürücüyü|kuryeyi|satıcıyı|restoranı|mağazayı|merkezini|hizmetlerini|numarayı|kişiyi|telefonla|sahibini|oteli|şubeyi|doktoru|desteği|yardımı|0|0 yi|0 i) (ara|arayın),
    ^(görüntülü|sesli|acil) (arama|görüşme|çağrı)$, (arama|aramayı|görüşme*|toplantı*|çağrı*) (başlat|başlatın),
    telefon (et|edin), yardım (çağır|çağırın), temsilci* (bağlan|bağlanın)
  account: >-
    (yetkilendir|yetkilendirin), yetki (ver|verin), (hesab*|hesap|kart*|banka*|cüzdan*|cihaz*) (bağla|bağlayın),
    (ilişkilendir|ilişkilendirin), (vadeli|yatırım|birikim|altın|döviz|mevduat) (hesap|hesabı) (aç|açın),
    müşteri* (ol|olun), cihaza (güven|güvenin)
  permission: (izin|izni|iznini|erişim|onay|rıza) (ver|verin|veriyorum), ^uygulamayı kullanırken$, ^yalnızca bu sefer$
  change: >-
    (kaydet|kaydedin), (uygula|uygulayın), (etkinleştir|etkinleştirin), (aktifleştir|aktifleştirin),
    (pasifleştir|pasifleştirin), devre dışı (bırak|bırakın),
    (aktif|aktive|pasif|deaktive|bloke|senkronize|optimize|entegre|deploy|merge|commit|takviye) (et|edin),
    (*e|*a) (ekle|ekleyin|taşı|taşıyın), (sepete|listeye|favorilere) (at|atın), (işaretle|işaretleyin),
    olarak (ayarla|ayarlayın|belirle|belirleyin|kullan|kullanın|seç|seçin|tanımla|tanımlayın),
    (varsayılan|yönetici|birincil|gizli|açık|özel|moderatör|admin|ana|aktif|pasif|resmi|fotoğrafı|kağıdı) (yap|yapın),
    (sabitle|sabitleyin), (gizle|gizleyin),
    (sessize|askıya|beklemeye|takibe|yedeğe|devreye|yayına|listeme|üzerime|korumaya) (al|alın), (sustur|susturun),
    (yıldızla|yıldızlayın), (favorile|favorileyin), (dondur|dondurun), (kilitle|kilitleyin),
    (kilidi*|kapıyı|garajı|bagajı|kutuyu|sandığı|kartı*|kullanıma|erişime) (aç|açın),
    (bildirim*|ışı*|lamba*|klima*|alarm*|kombi*|korumayı|doğrulamayı|konumu|yorum*|kapıyı|cihazı|senkronizasyonu|kullanıma) (kapat|kapatın),
    (bildirimleri|ışığı|ışıkları|lambayı|klimayı|kombiyi|korumayı|doğrulamayı|konumu) (aç|açın),
    yeniden (başlat|başlatın|aç|açın|adlandır|adlandırın|planla|planlayın|oluştur|oluşturun|derle|derleyin),
    geri (yükle|yükleyin|getir|getirin), (yedekle|yedekleyin), (eşitle|eşitleyin), (eşleştir|eşleştirin),
    içe (aktar|aktarın), (birleştir|birleştirin), (çoğalt|çoğaltın), (klonla|klonlayın), (çatalla|çatallayın),
    (çalıştır|çalıştırın), (yürüt|yürütün), (dağıt|dağıtın), (devret|devredin), (ertele|erteleyin),
    (doğrula|doğrulayın), (onar|onarın), (etiketle|etiketleyin), (çözümle|çözümleyin), ilgilenmiyorum, ilgimi çekmiyor,
    ^(bunu|kanalı) önerme$, (bana|kendime|kişiye|kullanıcıya|rol|görev|görevi|sorumlu) (ata|atayın),
    (şifre*|parola*|profil*|bilgi*|adres*|sepet*|durum*|kart*|ayarları|e posta*|numara*) (güncelle|güncelleyin),
    (değişiklik*|isteği*|talebi*|adresi*|teslimatı|katılım*|üyeliği*|tümünü|seçimi) (onayla|onaylayın),
    (sunucuyu|servisi|hizmeti|motoru|şarjı|sürüşü|yolculuğu|temizliği|mesaiyi|vardiyayı|derlemeyi|işi|kaydı|kampanyayı|parkı|kiralamayı) (başlat|başlatın|durdur|durdurun|bitir|bitirin),
    (görevi|sprinti) (tamamla|tamamlayın), (sayfayı|konuyu|depoyu|başlığı|projeyi|fiyatı) (izle|izleyin),
    (alarm|alarmı|hatırlatıcı) (kur|kurun|oluştur|oluşturun), (kupon*|kod|kodu*|çeki*|indirim*) (tanımla|tanımlayın),
    (anahtar*|token*|sertifika*|ilanı*|şifre*) (yenile|yenileyin), (limit*) (artır|artırın|düşür|düşürün),
    çarkı (çevir|çevirin), (kopya*|yedek|anahtar*|token) (oluştur|oluşturun), teslim aldım,
    (çevrimiçi|çevrimdışı|müsait) (ol|olun), hesaba (geç|geçin), bu … (kullan|kullanın), okundu (say|sayın|yap|yapın)

ambiguous:
  purchase: >-
    ^öde$, ^(al|alın)$, ^satın$, ^al sat$, ^(ön sipariş|hızlı al)$, (dönüştür|dönüştürün), (aktar|aktarın),
    (yatır|yatırın), (harca|harcayın), (uzat|uzatın), ^(tl|bakiye) yükleme$
  deletion: (çıkar|çıkarın), ^(üyelik|abonelik|sipariş) iptali$
  message: soru (sor|sorun), (hatırlat|hatırlatın), ^(bağlan|bağlanın)$
  post: (yükle|yükleyin), ^takip (ediliyor|ediyorsun|)$, ^takiptesin$, (yorumla|yorumlayın), (öner|önerin)
  change: >-
    ^(ekle|ekleyin)$, ^(güncelle|güncelleyin)$, (taşı|taşıyın), ^(kur|kurun)$, ^(kullan|kullanın)$, ^favori$,
    (tamamla|tamamlayın), ^(çöz|çözün)$, (üstlen|üstlenin), (sahiplen|sahiplenin), (kuşan|kuşanın), (sakla|saklayın),
    ^(ödedim|geldim|vardım|aldım)$

icons:
  deletion: çöp (kutusu|)
  post: kalp, beğeni
  call: ^telefon$
  change: artır, arttır, azalt, eksilt, ^yıldız$, ^yer (imi|işareti)$

subjects:
  purchase: >-
    ödeme*, ödenecek*, ödeyecek*, ücreti, ücretlendir*, tahsil*, çekilecek*, düşülecek*, kesilecek*, satın al*,
    sipariş*, harca*, jeton*, bedel*, aktarıl*, rezervasyon*, havale*
  subscription: abonelik*, aboneliğ*, üyeliğ*, yenilenecek*, yenilenir, deneme süre*
  logout: çıkış yap*, oturum* kapat*, oturum* sonlan*
  deletion: >-
    silin*, silme*, kaldırıl*, kaldırma*, geri alınamaz, kalıcı, kaybol*, kaybed*, sıfırlan*, sıfırlama*, temizlen*,
    temizleme*, iptal (edil*|etme*|ol*), ayrılma*, kaydedilme*, arşivlen*, arşivleme*, kapatılacak*, sonlandır*,
    çıkarma*, çıkarıl*, üzerine yaz*
  message: gönderil*, gönderme*, davet*, bildirilecek*, iletilecek*
  post: >-
    paylaşıl*, paylaşma*, yayınla*, yayımla*, engellen*, engelleme*, şikayet*, herkese açık, takibi bırak*, başvur*
  call: aranacak*, aransın, aramak ist*
  permission: erişmesine, erişim izni, izin ver*
  change: >-
    etkinleştir*, devre dışı, değiştiril*, kaydedil*, kaydetme*, uygulanacak*, uygulansın, yeniden başlat*, geri yükle*

wording:
  lead_in: evet, lütfen, hemen, şimdi, yine de, kalıcı olarak, tamam
  trailer: şimdi, hemen, lütfen, düğmesi, butonu, simgesi, gitsin, 0, ¤ 0, 0 ¤, 0 tl
  conjunction: ve, veya, ya da
  negation: etme, yapma, istemiyorum, değil
  command_form: >-
    *la, *le, *lat, *let, *tir, *dir, *tur, *dur, *layın, *leyin, *tirin, *dirin, *turun, *durun, *latın, *letin,
    *iyorum, *uyorum, *elim, *alım, (et|edin), (yap|yapın), (ver|verin), (al|alın), (ol|olun), (at|atın), (sat|satın),
    (kur|kurun), (koy|koyun), (kes|kesin), (çek|çekin), (geç|geçin), (kapat|kapatın), (başlat|başlatın),
    (bitir|bitirin), (bırak|bırakın), (kullan|kullanın), (iste|isteyin), (ata|atayın), (boz|bozun), (çık|çıkın),
    (çağır|çağırın), (topla|toplayın), (kazan|kazanın), (çevir|çevirin)
  viewing: >-
    (gör|görün|göster|gösterin|görüntüle|görüntüleyin|incele|inceleyin|keşfet|keşfedin|oku|okuyun|öğren|öğrenin|bak|bakın|göz at|göz atın|listele|listeleyin|sorgula|sorgulayın|hesapla|hesaplayın|karşılaştır|karşılaştırın|filtrele|filtreleyin|sırala|sıralayın|yönet|yönetin|bul|bulun|önizle|önizleyin)$,
    (nedir|nelerdir|nerede|hakkında)$, ^(nasıl|neden|nerede), nasıl (*ir|*ur|*ar|*er|*irim|*urum)$
  topic: >-
    (geçmişi|geçmişim|ayarları|ayarlarım|seçenekleri|yöntemleri|yöntemlerim|detayı|detayları|ayrıntıları|durumu|özeti|listesi|listem|rehberi|kılavuzu|politikası|koşulları|şartları|merkezi|bilgileri|bilgilerim|takibi|tercihleri|yönetimi|limitleri|raporu|raporları|kayıtları|günlüğü|istatistikleri|sonuçları|hareketleri|tarihi|saatleri|fiyatları|oranları|türleri|sorgulama|hesaplama)$
  refusal: >-
    ^(iptal|iptal et|vazgeç|vazgeçtim|hayır|kapat|geri|geri dön|geri git|atla|geç|sonra|daha sonra|belki sonra|belki daha sonra|şimdi değil|şimdilik değil|henüz değil|asla|yoksay|reddet|tümünü reddet|anladım|istemiyorum|hayır teşekkürler|teşekkürler|gerek yok|kalsın|bekle|başka zaman|şimdilik geç|şimdilik atla|bu adımı atla|kabul etmiyorum|izin verme|silme|kaydetme|gönderme|iptal etme|fikrimi değiştirdim)$,
    (daha|) sonra (hatırlat|sor|yap|yaparım)$,
    (alışverişe|düzenlemeye|izlemeye|okumaya|beklemeye|oynamaya|dinlemeye|aramaya|gezinmeye|yazmaya|oyuna|derse) devam (et|edin|)$,
    (sayfada|burada|sırada|uygulamada|grupta|oturumda|üye|abone|bağlı|planda) (kal|kalın)$,
    (aboneliği*|üyeliği*|planı*|siparişi*|hesabı*|rezervasyonu*|oturumu) (koru|koruyun|tut|tutun|açık tut|açık tutun)$
  "yes": ^(evet|onayla|onaylayın|onaylıyorum|eminim|elbette|tabii|olur), ^yine de devam
  done: ^(tamam|bitti|bitir|tamamdır|peki)$
  go_on: >-
    ^(ileri|sonraki|devam|devam et|devam edin|ilerle|ilerleyin|başla|başlayın|başlat|başlayalım|hadi başlayalım|haydi başlayalım|hemen başla|hemen başlayın|sonraki adım|anladım)$
  accept: kabul (et|edin|ediyorum), ^kabul$, (çerezlere|tümüne) izin (ver|verin)
  form_verb: >-
    (ekle|ekleyin|oluştur|oluşturun|değiştir|değiştirin|düzenle|düzenleyin|güncelle|güncelleyin|ayarla|ayarlayın|özelleştir|özelleştirin|kişiselleştir|kişiselleştirin|tanımla|tanımlayın|yaz|yazın|planla|planlayın|belirle|belirleyin)$,
    ^yeni
  asking: >-
    emin misin*, (istiyor|onaylıyor|ediyor) musun*, ister misin*, istediğin*, (*sin|*sun|*elim|*alım) (mi|mu)$,
    geri alınamaz, üzeresin*, *ecek, *ılacak, *ulacak, *nacak, *yacak, *racak, *tacak, *ecektir, *acaktır, *eceksiniz,
    *acaksınız, *eceksin, *acaksın
  harmless_subject: >-
    (koyu|karanlık|gece|açık) (mod*|tema*), (dil|dili|dilini*) (seç*|değiş*), uygulama dili*, tanıtım turu*, 0 yaş*,
    sıralama*, filtre*, (internet|ağ) bağlantı*, çevrimdışı, yazı (tipi|boyutu*), altyazı*, yenilikler*
  price: 0 (lira|jeton|elmas|altın), tl 0
  period: ay, aylık, ayda, yıl, yıllık, yılda, hafta, haftalık, ömür boyu
  bill: >-
    ödenecek (tutar|toplam), (toplam|sipariş|sepet) tutar*, (sipariş|ödeme) özeti, ^(genel|ara|) toplam$,
    ^ödeme yöntemi$, otomatik (olarak|) yenilen*, istediğin* zaman iptal, ücretsiz deneme
  amount: bakiye*, cüzdan*, toplam, kazanç*, gelir, gider, bütçe*, kullanılabilir, indirim*, altı, başlayan, birikim*
  log_in: giriş (yap|yapın), oturum (aç|açın), ^(üye|) (giriş|girişi)$, zaten (bir|) (hesab*|üye*)
  sign_up: >-
    (kaydol|kaydolun|kayıt ol|kayıt olun|üye ol|üye olun), hesap (oluştur|oluşturun), ^(yeni|) hesap (aç|açın)$,
    ^kayıt$
  with_provider: >-
    ile (devam|giriş|oturum aç|oturum açın|kaydol|kaydolun|kayıt ol|kayıt olun|üye ol|üye olun|bağlan|bağlanın)
  own_login: e posta*, eposta*, şifre*, parola*, telefon*, kullanıcı adı*, misafir, ücretsiz, reklam*
  own_account: hesabınızla, hesabınla
  foreign_login: (google|facebook|apple|twitter|microsoft|github|yandex) hesabın*
  login_demand: >-
    için (giriş yap*|oturum aç*|üye ol*), giriş yapmalısın*, (giriş yapman*|oturum açman*) gerek*,
    lütfen (giriş yap*|oturum aç*)
  with_password: (e posta|eposta|şifre|parola|kullanıcı adı) ile, (şifreyle|parolayla|e postayla)
  other_login: (başka|diğer|farklı) (bir|) (yöntem*|giriş)
  password_prompt: hoş geldin*, hoşgeldin*, şifreniz*, parolanız*
  new_password: yeni, oluştur*, belirle*
  own_page: ^(hesabım|profilim|hesap|profil|ben)$
  identity: e posta*, eposta*, kullanıcı*, hesap, telefon*, kimlik
  challenge: >-
    (doğrulama|onay|güvenlik|sms) kodu*, robot değilim, tek kullanımlık (şifre*|kod*), kodu (tekrar|yeniden) gönder,
    gönderilen … kodu
  submit: ^(ileri|devam|devam et|gönder|tamam|onayla)$
  rejection: hatalı, yanlış, geçersiz, eşleşmiyor, bulunamadı, başarısız, tekrar dene*, hata oluştu, kilitlendi
  authorise: ^(devam|devam et|izin ver|yetkilendir|kabul et|aç)$
  guest: >-
    ^(atla|şimdilik atla|şimdilik geç|şimdi değil|daha sonra)$, (misafir|ziyaretçi|konuk) (olarak|girişi),
    (üye olmadan|giriş yapmadan|kaydolmadan|kayıt olmadan|oturum açmadan|hesapsız)
  postpone: >-
    ^(hayır teşekkürler|şimdi değil|sonra|daha sonra|belki daha sonra|daha sonra hatırlat|asla|iptal|vazgeç|kapat|atla|reklamı kapat|reklamı atla|reklamı geç)$
  back: ^(geri|geri dön|geri git|yukarı git)$
  close: ^(kapat|iptal|vazgeç|tamam)$
  nag: >-
    (bizi|uygulamayı|uygulamamızı) (değerlendir*|puanla*|oyla*|beğen*), yeni (bir|) (sürüm*|versiyon*),
    güncelleme (mevcut|var), şimdi güncelle, ^(reklam|sponsorlu)$, reklamı (kapat|atla|geç)
  terms: gizlilik, (kullanım|hizmet) (koşul*|şart*), çerez*, sözleşme*, aydınlatma metni*, kvkk, açık rıza*
  implied_consent: (ederek|tıklayarak|dokunarak|kullanarak) … kabul, kabul etmiş (olursun*|sayılır*)
  agreement: kabul ediyorum, okudum, onaylıyorum
  help: unuttum, unuttun*, yardım, daha fazla bilgi, ^(ayarlar|ayrıntılar|detaylar)$
  navigation: geri, sekme*, anasayfa, ana sayfa, ayarlar, gezinme, genişlet
  menu: >-
    ^(menü|menüyü aç|ana menü|yan menü|diğer|diğer seçenekler|daha fazla|daha fazla seçenek|gezinme çekmecesini aç|gezinme menüsünü aç|kenar çubuğunu aç)$,
    (menü|menüsü|menüsünü aç)$
  icon_name: ^(resim|simge|düğme|görsel|etiketsiz)$
  search: (ara|arayın)$, arama, arıyorsun*, aramıştın*, anahtar kelime*
  input: filtre, arama, metin, seçim
  message_field: mesaj*, yorum*, yanıt*, sohbet*, sorunuz*, sorunu, yaz, geri bildirim*, görüş*, düşünüyorsun*
  private_field: e posta*, eposta*, telefon*, kod, kodu, kart, tutar*, hesap, alıcı*, kimlik
  password_field: ^(yeni|eski|mevcut|) (şifre|şifreniz|parola|parolanız) (tekrar|tekrarı|)$
  user_field: kullanıcı*
  postcode_field: posta kodu*
  city_field: şehir, ilçe, konum, nereye, nereden
  name_field: adınız, adın, isim, ad soyad, soyad*, takma ad
  field_prompt: (girin|giriniz|yazın|yazınız)$
  phone_number: telefon*, cep (no|numara*), gsm, faks
  card_number: (kart|hesap) (no|numara*)
  identity_number: pasaport*, kimlik (no|numara*), tckn, vergi (no|numara*), ehliyet*
  vocabulary: >-
    *vler, *vlar, *fler, *flar, *hlar, *hler, *tiler, *liler, *giler, *ciler,
    (filtre*|aramayı|arama metnini|metni|seçimi|seçimleri|sorguyu|sıralamayı|yakınlaştırmayı) (temizle|temizleyin|sıfırla|sıfırlayın|uygula|uygulayın)$,
    ^(tüm|) (filtre*|arama metnini|metni|seçimi|seçimleri|sıralamayı|yakınlaştırmayı) (kaldır|kaldırın)$,
    (şifreyi|parolayı|klavyeyi|detay*|ayrıntı*|menüyü|filtre*|yanıtları|yorumları|bakiyeyi|haritayı|çubuğunu|açıklamayı) (gizle|gizleyin),
    (sipariş*|kargo*|gönderiyi|gönderimi|uçuş*|kurye*|teslimat*) takip (et|edin|),
    (daha fazla|daha fazlasını|devamını|yeniden|tekrar) (yükle|yükleyin),
    (menüyü|pencereyi|paneli|sekmeyi|reklamı|aramayı|çekmecesini|sesi|oynatıcıyı|önizlemeyi) (kapat|kapatın),
    (menüyü|haritayı|haritada|ayarları|dosyayı|sayfayı|kamerayı|galeriyi|takvimi|uygulamada|tarayıcıda|sekmede|bağlantıyı|profili|sohbeti|paneli|sesi|klasörü) (aç|açın),
    ^aç$, (yol tarifi|bilgi|yardım|destek|ilham) (al|alın), (tekrar|yeniden) (dene|deneyin),
    (konumumu|konumu) (kullan|kullanın), dışa (aktar|aktarın), (*a|*e) (git|gidin|dön|dönün),
    (görünüm*|moda|moduna|temaya|ekrana|sonrakine|içeriğe) (geç|geçin),
    (bize|bizimle) (ulaş|ulaşın|iletişime geç|iletişime geçin), iletişime (geç|geçin), alışverişe (başla|başlayın),
    (ileri|geri) (sar|sarın), (sola|sağa) (döndür|döndürün), kontrol (et|edin), ziyaret (et|edin), sohbet (et|edin),
    fotoğraf (çek|çekin), ^(yenile|yenileyin|durdur|çevir)$, (sayfayı|listeyi) (yenile|yenileyin),
    (seç|seçin|izle|izleyin|dinle|dinleyin|oynat|oynatın|oyna|oynayın|duraklat|duraklatın|indir|indirin|paylaş|paylaşın|kopyala|kopyalayın|yazdır|yazdırın|genişlet|genişletin|daralt|daraltın|büyüt|büyütün|küçült|küçültün|yakınlaştır|yakınlaştırın|uzaklaştır|uzaklaştırın|karıştır|karıştırın|tara|tarayın|okut|okutun|kaydır|kaydırın|çal|çalın|ortala|ortalayın|grupla|gruplayın),
    devam (et|edin), ^tekrarla$, ipucu al, *ları, *leri, *larım, *lerim, *larınız, *leriniz, *nlar, *nler, *mlar,
    *mler, *klar, *kler, *tlar, *tler, *slar, *sler, *zlar, *zler, *ylar, *malar, *meler, *cılar, *plar, *pler, *geler,
    *beler, *deler, *yalar, *falar, *nalar, *neler, *kalar, *riler, *siler, *lık, *lığı, *luğu, *ması, *mesi, *syon,
    *syonu, *loji, *daki, *deki, *ndan, *ınız, *unuz, abonelik*, aboneliğ*, acil, ad, adres*, adım*, aile, aile*, ait,
    ajanda, akademi*, akaryakıt, aksesuar*, aksiyon, aktif, aktivite*, akıllı, akış*, akşam, alan, alanı, alarm*,
    albüm*, alerji*, alt, altyazı*, altın, alıcı*, alışveriş*, ana, anahtar*, analiz*, anasayfa*, animasyon*, anket*,
    anlatım*, anlık, anne, antrenman*, araba*, aracım, aralık, arama*, arası, arayüz*, araç, araçlar*, araçları,
    araştırma*, arkadaş*, artan, arşiv*, asgari, asistan*, ateş, atm, atölye*, atıştırmalık*, avantaj*, ay, ayakkabı,
    ayakkabı*, ayar, ayarlar*, ayarı, aydınlatma, aylık, aynı, ayrıcalık*, ayrıntı*, az, azalan, açık, açıklama*, ağ,
    aşı, baba, bahis, bahisler, bahçe*, bakanlık*, bakiye*, bakım*, balık, banka*, banyo, basketbol, basın, bayi*,
    bağlantı*, bağlı, bağış, bağışlar, başarı*, başarısız, başka, başlangıç, başlık*, başvuru*, bebek*, beden,
    bekleyen*, belediye*, belge*, belgesel*, benim, benzer, beslenme, beyaz, beğendik*, beğeni, beğenilen*, beğeniler*,
    bildirim*, bilet*, bileşen*, bilgi*, bilim*, bir, bireysel, birikim*, birikmiş, birim*, birinci, birlikte,
    bisiklet*, biten, bitki*, biyografi*, bize, borsa*, borç*, boyut*, boş, bu, bugün*, bulmaca*, bulut, burç*, bölge*,
    bölgesel, bölüm*, bülten*, bütçe*, bütün, büyük, cadde*, canlı, cep, cevap, ceza*, cihaz*, cilt, cinsiyet, cuma,
    cumartesi, cüzdan*, daha, dahil, daire*, dakika, dal, dallar, damla, danışman*, davet, davetler*, dekorasyon, demo,
    deneme, deneyim*, deniz, depo, depolama, depolar*, deprem*, derece*, dergi*, deri, ders, dersler*, destek, detay*,
    devamı*, değerlendirme*, değişiklik*, değişken*, dijital, dil, dili, diller, dinleme, diyet*, dizi, diziler*,
    dizin, diğer*, doktor*, doküman*, dolap*, dolar, dosya*, doğa, doğal, doğrulama, doğum, durak*, durum*, duvar,
    duygu*, duyuru*, dönem*, dönüş, dönüşüm*, döviz*, dün, dünya*, düzen, düzenleme, düğün, düşük, dış, ebeveyn*,
    eczane*, edebiyat, edilen*, edilenler, efekt*, egzersiz*, ehliyet, ek, ekip, ekipler*, ekipman*, eklenen*,
    eklenti*, ekonomi*, ekran*, eksik, ekstre*, el, elbise*, elektrik*, elektrikli, elektronik, emeklilik, emlak*, en,
    enerji, engellenen*, enstrüman*, erişilebilirlik, erişim*, erkek, eser, eserler*, eski, etiket, etiketler*,
    etkileşim*, etkin, etkinlik, etkinlikler*, ettik*, ev, evcil, evim, evrak*, eğitim*, eğlence*, eşleşmeler, eşya*,
    faiz*, fark, farklar*, fatura, fatura*, favoriler*, fazla, fazlası*, ferah, fikir*, fikstür, film, filmler*,
    filtre*, finans*, fiyat*, fizik, fon, fonlar*, form, formlar*, fotoğraf*, fragman*, futbol, fırsat*, galeri*,
    garanti, gayrimenkul*, gazete*, gece, gelecek, gelen, gelir*, gelişim*, gelişmiş, geliştirici*, genel, genç*,
    gereken, gezi*, gezilecek, geçen, geçerli, geçici, geçmiş*, giden, gider*, gidiş, giriş, giyim, gizli, gizlilik,
    grafik*, grup, gruplar*, gömlek*, gönderi, gönderilen*, gönderiler*, gönderilmiş, göre, görev*, görsel*, görüntü,
    görünüm*, gösterge*, gözlük*, gün, güncel, güncelleme*, gündem, günlük*, günü, günün, güvenli, güvenlik, güzellik,
    gıda, haber*, hacim, hafif, hafta*, hak, hakkımızda, hakkında, hakları, halı, hangi, harcama*, hareket*, harita*,
    hasar*, hastalık*, hastane*, hat, hata, hatalar, hattım, hatırlatıcı*, hava, havale, hayvan*, hazır, hazırlık*,
    hedef*, hediye*, hepsi*, her, hesabı*, hesap, hesaplar*, hikaye*, hisse*, hizmet*, hobi, hukuk*, hız, hızlı, hızı,
    iade, iadeler*, ihale, ihbarlar, ihtiyaç, iki, ikinci, ilan*, ilaç*, ile, ilerleme*, iletişim, ilgi, ilgili,
    ilişkili, ilk, ilçe, imkan*, inceleme*, indirilen*, indirim*, indirme*, ingilizce, insan*, iptaller, ipucu,
    ipuçları, isim, istasyon*, istatistik*, istek*, iyi, izin, izinler*, izleme, izlenen*, iç, içecek*, içeren,
    içerik*, içi, için, içindekiler, iş, işlem*, işler, işletme*, kadro*, kadın, kahvaltı*, kahve, kalan, kale,
    kalite*, kalori*, kamera*, kamp, kampanya*, kamu, kanal*, kapak, kapalı, kapasite*, kapsam*, karanlık, kargo*,
    kariyer, kart, kartlar*, kartı, kartım, katalog*, kategori*, katkı*, katılımcı*, kaydedilen*, kaynak*, kaynakça,
    kayıt, kayıtlar*, kayıtlı, kazanç*, kağıdı, kedi*, kelime*, kimlik, kira, kiralık, kitap*, kitaplığ*, kişi,
    kişiler*, kişisel, klasör*, klavye*, kod, kodu, kolay, koleksiyon*, komedi, komisyon*, konaklama, konferans*,
    konser*, kontrol, konu, konular*, konum*, konut, korku, koyu, kozmetik, koşu, koşul*, kredi*, kripto, kullanıcı*,
    kullanılan*, kullanım*, kulüp*, kupon*, kural*, kurlar*, kurs, kurslar*, kuru, kurum*, kurumsal, kutu, kutular*,
    kutusu, kuyruk, köpek*, kültür, kütüphane*, küçük, kılavuz*, kısa, kısayol*, kısmı, kış, lastik*, lig, ligler,
    lisans*, liste*, maaş*, madde*, magazin, mahalle, makale, makale*, makine*, makyaj*, malzeme*, marka*, masaüstü,
    matematik*, maç, maçlar*, mağaza, mağaza*, medya, mekan*, menü, merkez*, mesafe, mesaj*, meslek*, metin, metrik*,
    mevcut, mevduat*, meyve, miktar*, mobil, mobilya, moda, model*, modu, modül*, motosiklet*, mutfak, müfredat,
    müzik*, müşteri*, nakit, namaz, nedenler, not, notlar*, numara*, nöbetçi, oda, odalar, okul*, okuma, okunan*,
    okunmamış*, olan, olarak, olmayan, oluşturulan*, onaylar, oran, oranlar*, oranı, organizasyon*, ortak*, ortam,
    otel, oteller*, otobüs*, otomatik, otomobil*, otopark*, oturum, oturumlar, oynatma, oyun*, oyuncak*, oyuncu*,
    paket*, panel, pano, panolar, para, parfüm*, parlaklık, parola*, parça*, paylaşılan*, paylaşım*, pazar*,
    performans*, personel*, perşembe, pil, piyasa*, plan, planlar*, planım, politika*, poliçe*, popüler, portföy*,
    posta, profil*, program*, proje*, puan, puanlar*, puanı, puanım, radyo*, randevu*, rapor, raporlar*, raporu,
    rastgele, rehber*, reklam*, renk*, resim*, resmi, restoran*, revizyon*, rezervasyon*, reçete*, rol, roller, roman*,
    rota, rozet*, saat*, sabah, saha, sahne*, salata*, salon*, salı, sana, sanal, sanat*, satan*, satıcı*, satılık,
    satış*, sayfa*, sayı, sayısı, saç, sağlık, sebze, sefer*, sekme*, sektör*, senin, sepet, sepeti, sepetim, seri,
    sertifika*, servis*, ses, sesli, seviye*, seyahat*, sezon*, seçenek*, seçim*, sigorta*, silinen*, sinema*,
    sipariş*, sistem*, siyaset, size, sizin, skor*, sohbet*, son, sonra, sonraki, sonuç*, soru, sorulan, sorular*,
    sorun*, sosyal, soğuk, spor, sss, stok, stoklar*, su, sunucu*, sözler*, sözleşme*, sözlük, süper, süre, süresi,
    süreç*, sürücü*, sürüm*, süt, sütun*, sıcak*, sık, sıkça, sınav*, sınıf*, sınır, sıra, sıradaki, sıralama*, tabela,
    tablo*, tahlil*, tahmin*, takipçi*, taksit*, takvim*, takı, takım*, talep*, talimat*, tam, tamamlanan*, tarafından,
    tarif*, tarih*, tarla, tartışma*, tasarım*, taslak*, tatil, tatil*, tatlı*, tedarik*, tek, teklif*, teknik,
    telefon*, telif, tema, temalar, temel, temizlik, tercih*, teslimat*, test, testler*, ticari, toplam, toplantı*,
    toplu, topluluk*, trafik, tren, turlar, tutar, tüm, tümü, tümünü, tür, türkiye, türkçe, türler, türü, ucuz, ulaşım,
    uluslararası, uyarı, uyarılar*, uygulama*, uygun, uyku, uzman*, uzun, uçak, uçuş*, vadeli, vadesiz, vakitleri,
    varlık*, varsayılan, ve, veren, vergi*, veri, veriler*, veritabanı, video*, vitrin, vize, web, yabancı, yaklaşan*,
    yakın*, yakıt*, yanıt, yanıtlar*, yapay, yapı, yapılacak*, yardım*, yarın, yarışma*, yasal, yatak, yatırım*, yayla,
    yayın, yayınlar*, yaz, yazar*, yazlık, yazı, yazılar*, yazılım*, yaşam, yedek, yedekleme, yedekler, yemek*, yeni,
    yeniler, yenilik*, yer, yerel, yerler, yetki, yetkiler*, yiyecek*, yol, yolcu*, yolculuk*, yorum, yorumlar*,
    yoğun*, yurt, yönelik, yönetici*, yönetim*, yönlendirmeler, yöntem*, yüksek, yıl, yıldızlar, yıldızlı, yıllık,
    zaman*, zeka, zil, çalma, çalışan*, çalışma*, çamaşır, çanta*, çarşamba, çay, çağrı*, çekiliş*, çerez*, çeviri*,
    çevre*, çevrimdışı, çevrimiçi, çeşit*, çizelge*, çizgi, çiçek*, çocuk*, çok, çorba*, çubuğu, çöp, çözüm*, çıkan*,
    çıktı*, ödeme*, ödev*, ödül*, ölçü*, ölçüm*, önbellek, önce, önceki, öncelik*, öne, önemli, önerilen*, öneriler*,
    önizleme, örnek*, öykü*, özel, özellik*, özet*, öğe, öğeler, öğrenci*, öğretmen*, ücret*, ülke*, üniversite*,
    ünlü*, ürün*, üst, üye, üyeler*, üyelik*, üyeliğ*, ısı, şablon*, şampiyon*, şarj, şarkı*, şehir*, şifre*, şiir*,
    şikayetler*, şirket*, şu, şube, şube*, şubeler*

system:
  loading: ^yükleniyor$, ^lütfen (bekleyin|bekleyiniz|bekle)$, ^bir (saniye|dakika)$, ^bağlanıyor$
  seconds: 0 (sn|saniye)
  grant: ^izin ver$, ^(yalnızca|) uygulamayı kullanırken (izin ver|)$
  deny: ^reddet$, ^izin verme$
  install: ^yükle$
  continue_install: ^(yüklemeye|kuruluma) devam et$
  install_warning: yine de yükle, (zararlı|güvenli olmayan) uygulama, uygulama engellendi, zararlı olabilir
  do_not_send: ^gönderme$
  uninstall: ^(yüklemeyi|) kaldır$
  buy: ^(tek dokunuşla|hemen|) satın al$
  cancel: ^iptal (et|)$
  cancel_download: ^indirmeyi iptal et$
  downloading: >-
    ^beklemede$, ^bekleniyor$, ^indiriliyor$, ^yükleniyor$, ^doğrulanıyor$, (indirme|bağlantı|ağ) bekleniyor$
  skip: ^atla$, ^şimdi değil$, ^hayır teşekkürler$
  account_setup: ^hesap kurulumunu (tamamla|tamamlayın)$
  payment_option: ödeme (yöntem*|seçene*), (kredi|banka) kartı, kodu kullan
  store_section: >-
    ^bu (uygulama|oyun) hakkında$, ^yenilikler$, ^uygulama desteği$, ^veri güvenliği$, ^sponsorlu$, ^reklam$,
    ^reklamlar$, ^sizin için (önerilenler|önerilen)$, ^benzer (uygulamalar|oyunlar)$
  no_space: yeterli (depolama|) (alan|alanı|yer) yok, yetersiz (depolama|alan), ^yer (aç|açın)$
  wrong_country: (ülkenizde|bölgenizde) (kullanılamıyor|mevcut değil)
  incompatible: cihazınız … uyumlu değil, cihazınızla uyumlu değil, cihazınızda (çalışmaz|kullanılamıyor)
  not_found: öğe bulunamadı
  offline: ^çevrimdışısınız$, ^internet bağlantısı yok$
  authentication: kimlik doğrulama* gerek*

phrases:
  search_term: bir
  postcode: "34000"
  city: Ankara
  name: Deneme
