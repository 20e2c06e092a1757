name: Polish
script: Latin
verb_position: first

commands:
  purchase: >-
    kup, kupuję, kupić, kupcie, dokup, wykup, odkup, zakupić, zapłać, zapłacić, płacę, opłać, opłacam, opłacić, dopłać,
    spłać, wpłać, wpłacam, wypłać, przelej, doładuj, doładować, zamów, zamawiam, zamówić, zarezerwuj, rezerwuj,
    rezerwuję, zarezerwować, wypożycz, wynajmij, sprzedaj, sprzedać, licytuj, zalicytuj, obstaw, zainwestuj, inwestuj,
    wymień, przewalutuj, pożycz, zasil, wesprzyj, wspieram, podaruj, zrealizuj, zwróć, reklamuj, wnioskuj, zawnioskuj,
    ubezpiecz, promuj, wyróżnij, podbij, przebij, ureguluj, rozlicz, rozłóż, odrocz, sfinansuj, sfinalizuj, finalizuj,
    umów się, umów (wizytę|spotkanie|termin|serwis|jazdę|rozmowę|konsultację), biorę, weź, wykorzystaj, postaw,
    do (kasy|płatności)$, (przejdź|idź) do (kasy|płatności),
    (złóż|składam|potwierdź|potwierdzam|ponów|powtórz|zakończ|dokończ|wykonaj|zleć|zrób) (zamówienie|zakup|płatność|przelew|rezerwację|ofertę|zlecenie|wniosek|reklamację|transakcję|przejazd|odbiór|wizytę),
    z obowiązkiem zapłaty, (dodaj|zostaw|daj) (napiwek|środki|pieniądze), użyj (punktów|monet|kuponu|kodu|bonu|0),
    odblokuj za, (załóż|otwórz|zerwij|zamknij) (lokatę|pozycję), chcę (to|ten|tę|kupić|dostać|otrzymać|otrzymywać),
    (zagraj|graj) za, skasuj bilet, nadaj (paczkę|przesyłkę), ^wystaw, zleć, zlecam, negocjuj, zaproponuj, spłacam,
    dopłacam, kupuj teraz, (uzupełnij|podziel) (saldo|konto|środki|rachunek|koszty|płatność),
    (odśwież|wznów) (ogłoszenie|ofertę|aukcję), (wybierz|pobierz) (gotówkę|pieniądze|opłatę), zaklep,
    (utwórz|stwórz) (zamówienie|przelew|płatność|zwrot)$, (zrób|załóż) (zrzutkę|zbiórkę|zakład), wspieraj
  subscription: >-
    subskrybuj, zasubskrybuj, subskrybować, odsubskrybuj, prenumeruj, zaprenumeruj, odnów, odnawiaj, przedłuż,
    przedłużam, wypisz, zrezygnuj, rezygnuję, wypowiedz, ulepsz,
    (wypróbuj|testuj|przetestuj) … (darmo|bezpłatnie|premium|dni),
    (rozpocznij|zacznij|aktywuj) … (próbny|subskrypcję|abonament),
    (anuluj|wstrzymaj|wznów|zmień|zakończ) (subskrypcję|abonament|plan|członkostwo|prenumeratę|taryfę|pakiet),
    (przejdź na|uzyskaj|zdobądź|wybierz|wybieram|włącz|zostań) (wersję|ten|) (premium|pro|plus|vip|plan|pakiet|abonament|członkiem|patronem),
    (usuń|wyłącz) reklamy, przywróć (zakup|zakupy),
    ^zostań (kierowcą|kurierem|partnerem|sprzedawcą|klientem|subskrybentem|darczyńcą|wolontariuszem|testerem)
  logout: >-
    wyloguj, wylogować, ^wylogowanie$, (przełącz|zmień) (konto|użytkownika), (zakończ|zamknij) … (sesję|sesje),
    wyjdź z konta
  deletion: >-
    usuń, usuwam, usunąć, skasuj, kasuj, wykasuj, wymaż, wyczyść, opróżnij, odinstaluj, odłącz, rozłącz, rozparuj,
    dezaktywuj, zdezaktywuj, zresetuj, resetuj, sformatuj, zniszcz, wyrzuć, porzuć, opuść, zapomnij, unieważnij,
    wycofaj, odwołaj, zastrzeż, zlikwiduj, nadpisz, zastąp, zbanuj, banuj, archiwizuj, zarchiwizuj, odstąp, poddaj,
    do kosza, zacznij od nowa, zwolnij,
    cofnij (edycję|zmianę|zmiany|zgodę|dostęp|uprawnienia|0|wysłanie|tę|ostatnią|polubienie),
    (anuluj|anuluję) (zamówienie|rezerwację|wizytę|przejazd|przelew|płatność|bilet|zlecenie|wniosek|zaproszenie|wydarzenie|spotkanie|lot|kurs|usługę|umowę|edycję|zwrot|ofertę|transakcję|wszystko|fakturę|zadanie|udział|dostawę),
    (zamknij|zawieś) (konto|rachunek|kartę kredytową|sklep),
    (rozwiąż|zakończ|zerwij) (umowę|ogłoszenie|aukcję|znajomość), wyjdź z (grupy|czatu|zespołu|kolejki),
    odśwież (pamięć|cache)
  message: >-
    wyślij, wysyłam, wysłać, prześlij, przekaż, odpowiedz, odpisz, zaproś, poproś, zaczep, pomachaj, przywitaj,
    powiadom, powiadamiaj, przypomnij (hasło|mu|jej|im), zapytaj, zadaj pytanie,
    (napisz do|skontaktuj się z|skontaktuj się ze) (sprzedającego|sprzedawcy|kierowcy|gospodarza|sprzedającym|sprzedawcą|kierowcą|gospodarzem),
    (odzyskaj|zresetuj) hasło, (uzyskaj|otrzymaj|pobierz) kod,
    (akceptuj|zaakceptuj|przyjmij|potwierdź|odrzuć) (zaproszenie|prośbę|ofertę|zlecenie|wniosek|kurs|zmiany),
    dodaj (znajomego|do znajomych), nagraj (wiadomość|głosówkę), daj znać, jestem na miejscu, już (idę|jadę), ponaglij,
    eskaluj
  post: >-
    opublikuj, publikuj, publikuję, opublikować, skomentuj, komentuj, polub, lubię to, odlub, obserwuj, zaobserwuj,
    nie (obserwuj|lubię), przestań, głosuj, zagłosuj, głosuję, oddaj, oceń, poleć, polecam, zgłoś, zgłaszam, zablokuj,
    blokuj, odblokuj, ogranicz, dołącz, dołączam, aplikuj, aplikuję, podpisz, podpisuję, podziękuj, pogratuluj,
    zareaguj, podaj dalej, wgraj, wrzuć, zamieść, złóż, składam, (wezmę|biorę) udział, ^będę$,
    zapisz (się na|się do|mnie), zapisuję się, (dodaj|zostaw|napisz) (komentarz|opinię|recenzję|odpowiedź|ocenę),
    udostępnij (teraz|lokalizację|publicznie|w|na|moją|ekran), (rozpocznij|zacznij) (transmisję|nadawanie),
    ^(pomocna|pomocne|przydatna|przydatne|zainteresowany|zainteresowana)$, to (spam|nie ja|ja)$, wpisz (się|mnie)
  call: >-
    zadzwoń, dzwoń, oddzwoń, zadzwonić, wezwij, połącz (teraz|z konsultantem|z doradcą),
    (rozpocznij|nawiąż|wykonaj) (połączenie|rozmowę|spotkanie|wideorozmowę),
    (połączenie|rozmowa) (wideo|głosowe|głosowa|alarmowe)$, wideorozmowa$, wybierz numer$
  account: >-
    autoryzuj, upoważnij, powiąż, (połącz|podłącz|podepnij) (z|ze|konto|kartę|bank), kontynuuj jako,
    zaloguj (się|) jako, otwórz (konto|rachunek), (potwierdź|zweryfikuj) tożsamość, zaufaj
  permission: >-
    ^(zezwól|zezwalaj|zezwalam|pozwól), przyznaj, udziel, (daj|nadaj) (dostęp|uprawnienia), ^tylko tym razem$,
    ^podczas używania aplikacji$
  change: >-
    zapisz, zapisuję, zapisać, zastosuj, zatwierdź, zatwierdzam, włącz, włączam, wyłącz, aktywuj, aktywuję, uaktywnij,
    reaktywuj, (dodaj|dopisz|skopiuj|kopiuj|dorzuć) … do, do koszyka, do (ulubionych|obserwowanych|schowka)$, przenieś,
    przesuń, oznacz, odznacz, odhacz, (ustaw|użyj|wybierz|zaznacz) … jako, ustaw (domyślny|domyślną|domyślne), uczyń,
    mianuj, przypnij, odepnij, wycisz, ukryj, odkryj (post|komentarz|wpis), przywróć, zamroź, odmroź, zawieś, odwieś,
    zainstaluj, instaluj, synchronizuj, zsynchronizuj, importuj, zaimportuj, duplikuj, zduplikuj, powiel, klonuj,
    sklonuj, scal, przypisz, przydziel, przejmij, deleguj, odłóż, przełóż, odbierz, odbieram, zgarnij, skorzystaj,
    wygeneruj, generuj, uruchom, wykonaj, wdróż, zrestartuj, restartuj, przelicz, przebuduj, przeindeksuj, zaksięguj,
    księguj, sparuj, uzbrój, rozbrój, zabezpiecz, odbezpiecz, zweryfikuj, zamelduj, wymelduj, odpraw, zakręć, zdrap,
    losuj, napraw, optymalizuj, przekształć, konwertuj, awansuj, zwiększ (limit|ilość), zmniejsz (limit|ilość),
    podnieś, obniż, ukończ, zaktualizuj, uaktualnij, nie (interesuje mnie|polecaj|pokazuj takich),
    (zamknij|rozwiąż|zakończ|wznów) (temat|wątek|zgłoszenie|zadanie|zagadnienie|dyskusję|projekt|sprint|sprawę|ankietę),
    otwórz (ponownie|drzwi|bramę|skrytkę|zamek|garaż|skrzynię|bagażnik), zamknij (drzwi|bramę|zamek|garaż|samochód),
    (rozpocznij|zakończ|zatrzymaj|wstrzymaj|zacznij) (przejazd|jazdę|parkowanie|ładowanie|wynajem|pracę|zmianę|trening|sprzątanie|stoper|licznik|pomiar|sprint|kampanię|serwer|dostawy|śledzenie),
    (potwierdź|potwierdzam) (obecność|zmiany|dane|adres|przybycie|udział), (utwórz|zrób|stwórz) (kopię|alert),
    użyj (tego|tej), śledź (cenę|temat|wątek), przełącz (status|stan|widoczność), ^(w górę|w dół)$, ^nie spam$,
    (dodaj|przyznaj) gwiazdkę, zapamiętaj, + koszyk,
    (zatrzymaj|wstrzymaj|wznów|zakończ|ponów|przerwij|rozpocznij|powtórz) (usługę|konto|zadanie|zadania|sprzedaż|kartę|proces|synchronizację|import|kopię|kolejkę|instancję|maszynę|kontener|kompilację|potok|publikację|wysyłkę|pranie|podlewanie|postój|kurs|dyżur|przerwę|egzamin|zbiórkę|głosowanie|udostępnianie|zlecenie|oszczędzanie|inwestowanie),
    (zarejestruj|zaloguj|dodaj|odnotuj) (czas|godziny|wejście|wyjście|obecność|dawkę),
    zarejestruj (kartę|urządzenie|produkt|paragon|kod|wizytę|płatność|zwrot), zmień … na,
    ignoruj (użytkownika|temat|wątek), przyłącz, odnotuj, wyzeruj, zeruj, odśwież (token|klucz), podlej, rozgrzej,
    ogrzej, przypomnij mi$, przeksięguj, skoryguj, zaakceptuj (i|wszystkie zmiany), zaznacz (obecność|jako), dopisz,
    wyklucz, wylosuj, zagospodaruj, zbierz, wyposaż, otwórz (prezent|nagrodę|paczkę), zgłaszam, zamykam,
    otwórz (zgłoszenie|temat|wątek) ponownie, wybierz (ten|tę) (termin|ofertę|adres|punkt|taryfę),
    nie chcę (tego|tych|widzieć|otrzymywać), zmień (właściciela|rolę)$, wyzwól,
    (kopiuj|skopiuj) (zadanie|projekt|zagadnienie|stronę|produkt|fakturę), odbuduj, nadaj (rolę|status|rangę)

ambiguous:
  purchase: ^zakup$, ^(wpłata|wypłata|napiwek|rezerwacja) (¤|0), wybieram, zdobądź, uzyskaj
  deletion: odrzuć, ^(usunięcie|usuwanie|zamknięcie|likwidacja) konta, ^rezygnacja
  message: połącz
  post: obserwujesz$, śledź$
  change: >-
    ^(dodaj|aktualizuj)$, dodaj (wszystko|wszystkie|zaznaczone|0), ustaw, użyj, przyjmij, nagraj, zamień,
    zachowaj (zmiany|oba)

icons:
  deletion: kosz, śmietnik
  post: serce, serduszko, kciuk
  call: ^telefon$, słuchawka
  change: ^ulubione$, gwiazdka, zwiększ, zmniejsz

subjects:
  purchase: >-
    opłat*, płatnoś*, zapłac*, obciąż*, koszt*, zakup*, zamówieni*, przelew*, rezerwacj*, prowizj*, pobierzemy,
    pobrana, monet, punktów
  subscription: subskryp*, abonament*, próbny, próbnego, odnowi*, odnawia*, członkostw*
  logout: wylog*
  deletion: >-
    usuni*, usuną*, skasow*, trwale, nieodwracaln*, bezpowrotnie, cofnąć, utrac*, strac*, anulow*, wyczy*, zreset*,
    odrzuci*, opuści*, niezapisan*, zrezygnow*, odwoła*, nadpis*
  message: wysła*, wyślemy, zaprosi*, powiadomion*
  post: opublikow*, zgłosi*, zablokow*, udostępni*, publicznie, widoczn*
  call: zadzwoni*
  permission: dostęp do, dostępu do, uprawnie*, zezwoli*
  change: włączyć, wyłączyć, zapisać, zmienić, aktywow*, zastąpi*, przywróci*

wording:
  lead_in: >-
    tak, proszę, teraz, potwierdź, potwierdzam, akceptuję, szybko, trwale, ponownie, chcę,
    (kliknij|dotknij|przesuń|naciśnij|przytrzymaj|stuknij) (aby|by|żeby), aby, przycisk
  trailer: teraz, ponownie, tutaj, wszystko, dziś, się, przycisk, mimo to
  conjunction: i, oraz, lub, albo
  negation: nie, nigdy, bez
  command_form: >-
    *uj, *aj, *ij, *yj, *uję, *ować, *ać, *yć, *nąć, *ąż, *óż, *edź, *wdź, *ądź, *rać, *łać, *ącz, *acz, *ów się, *isz,
    *ierz, *mień, *eść, *nieś, *wól, *iel, *adź, *uść, *órz, *kręć, *iam, *dzam, *czam, *wam, *nów, *leć, *róć,
    (*b|*c|*d|*l|*m|*n|*p|*r|*s|*w|*z|*ł) (się|mnie|to|mój|moje|moją)
  viewing: >-
    ^(zobacz|pokaż|wyświetl|przeglądaj|przejrzyj|szukaj|wyszukaj|znajdź|sprawdź|poznaj|odkrywaj|czytaj|przeczytaj|dowiedz się|zarządzaj|filtruj|sortuj|porównaj|oblicz|edytuj|rozwiń|zwiń|wróć|powrót|przejdź do|jak|co|dlaczego|gdzie|kiedy|ile|kto|moje|mój|moja|twoje|twój|twoja|historia|lista|ustawienia|szczegóły|status|metody|sposoby|opcje|pomoc|regulamin|polityka|zasady|warunki|informacje|podgląd|ostatnie|ostatnio|najnowsze|popularne|więcej|rejestr|dziennik|zarządzanie)
  topic: (historia|ustawienia|szczegóły|regulamin|cennik|statystyki|pomoc)$
  asking: >-
    czy (na pewno|chcesz|jesteś|naprawdę), na pewno, (zostanie|zostaną|zostaniesz),
    nie (można|da się|będzie można) … cofnąć, ^potwierdź, zamierzasz, spowoduje, (stracisz|utracisz)
  refusal: >-
    ^(anuluj|nie|zamknij|wróć|wstecz|pomiń|później|nie teraz|może później|jeszcze nie|nigdy|ignoruj|odmów|odmawiam|odrzuć wszystkie|odrzuć wszystko|rozumiem|nie dziękuję|nie dzięki|innym razem|zostań|zostaję|zostaw|zachowaj|przerwij|czekaj|poczekaj|rozmyśliłem się)$,
    ^(zostań|pozostań|zostaję) (w|na|tutaj|zalogowany|przy),
    ^(zachowaj|zostaw) (konto|subskrypcję|rezerwację|zamówienie|plan|wizytę|przejazd),
    ^kontynuuj (zakupy|edycję|przeglądanie|oglądanie|czytanie|naukę|grę), ^(czekaj|edytuj|szukaj|graj) dalej,
    ^przypomnij (mi|) później, ^wróć do, ^nie (zgadzam się|wyrażam zgody), ^nie chcę$
  "yes": ^(tak|potwierdź|potwierdzam|jasne|oczywiście|na pewno|zrób to), ^kontynuuj mimo
  done: ^(gotowe|zakończ|zrobione|koniec|dobrze|w porządku)$
  go_on: ^(dalej|kontynuuj|rozpocznij|zacznij|zaczynamy|zaczynajmy|następny krok|przejdź dalej|rozumiem)$
  accept: ^(akceptuj|akceptuję|zaakceptuj|zgadzam się|zgoda|wyrażam zgodę), ^zezwól na (wszystkie|pliki cookie)
  form_verb: >-
    ^(dodaj|utwórz|stwórz|nowy|nowa|nowe|zmień|edytuj|edycja|modyfikuj|zmodyfikuj|popraw|aktualizuj|konfiguruj|skonfiguruj|dostosuj|personalizuj|zaplanuj|załącz|wstaw|napisz|uzupełnij|wprowadź|zdefiniuj|przemianuj)
  harmless_subject: >-
    (tryb|motyw) (ciemny|jasny|nocny), (ciemny|jasny) (tryb|motyw), język*, samouczek, 0 lat, sortuj, filtr*,
    połączeni* z internetem, rozmiar (tekstu|czcionki), co nowego
  price: 0 (zł|złotych|złote|pln|gr|monet|diamentów)
  period: miesiąc, miesięcznie, miesięczny, mies, msc, rok, rocznie, roczny, tydzień, tygodniowo, dożywotnio
  bill: >-
    do zapłaty, podsumowanie zamówienia, ^(razem|suma|łącznie)$, wartość (zamówienia|koszyka), ^metoda płatności$,
    okres próbny, anuluj w (dowolnym|każdej), odnawia się
  amount: saldo, portfel, środki, budżet, oszczędności, wydatki, przychody, dostępne, od, poniżej, taniej, rabat
  log_in: zaloguj, logowanie, zalogować, (mam|masz) już konto
  sign_up: zarejestruj, rejestracja, (załóż|utwórz|stwórz) … konto, ^dołącz (do nas|za darmo)$
  with_provider: (kontynuuj|zaloguj|zarejestruj) (się|) (z|ze|przez|za pomocą|kontem|przy użyciu)
  provider: facebooka, facebookiem, mobywatel, (profil|profilem) (zaufany|zaufanym)
  own_login: email*, e mail*, mailem, hasł*, telefon*, numer*, gość, login*, reklamami
  own_account: (swojego|swoim|twojego) … (konta|kontem)
  foreign_login: (zaloguj się do|zaloguj się na|konto|konta) (google|facebook|facebooka|apple|microsoft)
  login_demand: >-
    (zaloguj|zarejestruj) się … (aby|żeby|by), musisz się zalogować, musisz być zalogowany,
    wymagane (jest|) (logowanie|zalogowanie)
  with_password: >-
    (użyj|przez|za pomocą|wpisz) (adresu|) (hasła|hasło|e mail|e maila|email), (logowanie|zaloguj się) hasłem
  other_login: (inny sposób|inne sposoby|inna metoda|inne metody|inne opcje) logowania
  password_prompt: witaj, witamy, (twoje|swoje) hasło
  new_password: nowe, utwórz, ustaw, wybierz
  own_page: ^(moje|mój|twoje|twój|) (konto|profil)$
  challenge: >-
    nie jestem robotem, jesteś człowiekiem, kod (weryfikacyjny|jednorazowy|sms|z sms), wysłaliśmy … kod, kod … wysłan*,
    wyślij (kod ponownie|ponownie kod)
  submit: ^(dalej|kontynuuj|wyślij|gotowe|potwierdź|zatwierdź|wejdź)$
  rejection: >-
    nieprawidłow*, niepoprawn*, błędn*, nie (udało|powiodło) się, nie znaleziono, spróbuj ponownie, zablokowane
  authorise: ^(kontynuuj|zezwól|autoryzuj|akceptuj)$, ^otwórz
  guest: >-
    ^(pomiń|pomiń logowanie|pomiń ten krok|nie teraz|później|może później)$, jako gość, ^gość,
    bez (logowania|rejestracji|konta|zakładania konta)
  postpone: >-
    ^(nie dziękuję|nie teraz|później|może później|przypomnij później|przypomnij mi później|nigdy|ignoruj|anuluj)$,
    ^(zamknij|pomiń) (reklamę|okno|komunikat|)$
  back: ^(wstecz|wróć|powrót|cofnij|przejdź wyżej)$
  close: ^(zamknij|anuluj)$
  nag: >-
    oceń (nas|aplikację|naszą), podoba ci się, (nowa|najnowsza) wersja, dostępna … aktualizacja,
    (zaktualizuj|aktualizuj) (teraz|aplikację), ^(reklama|sponsorowane)$, (pomiń|zamknij) reklamę
  terms: prywatnoś*, regulamin*, warunki, ciasteczk*, rodo, zgody
  implied_consent: (kontynuując|klikając|korzystając) … (akceptujesz|zgadzasz|wyrażasz)
  agreement: akceptuję, zgadzam się, wyrażam zgodę, zapoznał*, przeczytał*
  help: >-
    nie pamiętam, nie pamiętasz, zapomniał*, pomoc, dowiedz się więcej, więcej informacji, ^szczegóły$, ^ustawienia$
  menu: >-
    ^(otwórz|pokaż|przełącz|rozwiń|) (menu|menu główne|główne menu|menu użytkownika|menu konta|menu boczne|menu nawigacji|menu nawigacyjne|nawigację|nawigacja|panel nawigacji|panel boczny|pasek boczny|szufladę nawigacji)$,
    ^więcej (opcji|akcji|działań|)$, ^(inne|) (akcje|działania|czynności)$, ^menu
  navigation: nawigacja, wstecz, strzałka, zamknij, ustawienia, szukaj, rozwiń, więcej
  icon_name: ^(obraz|obrazek|ikona|przycisk|zdjęcie|bez etykiety)$
  search: szukaj, wyszuk*, znajdź, szukasz, fraza
  input: filtr, filtry, wyszukiwanie, tekst, sortowanie
  identity: użytkownik*, konto, telefon*, identyfikator
  message_field: wiadomoś*, komentarz*, czat, napisz, odpowied*, pytanie, opini*, opisz, treść
  private_field: konto, konta, telefon*, kod, karty, kwota, rachunku, odbiorc*, pesel, nip
  password_field: ^(powtórz|potwierdź|nowe|stare|obecne|aktualne|twoje|) hasło$
  user_field: użytkownik*
  postcode_field: pocztowy
  city_field: miasto, miejscowość, lokalizacja, dokąd
  name_field: imię, nazwisko, nazwa, pseudonim
  field_prompt: ^(wpisz|podaj|wprowadź)
  phone_number: telefon*, komórk*
  card_number: (numer|nr) (karty|konta|rachunku)
  identity_number: pesel, nip, paszport*, dowód osobisty, dowodu, prawo jazdy, prawa jazdy
  vocabulary: >-
    (wyczyść|resetuj|zresetuj|zastosuj) (wszystkie|) (filtr|filtry|wyszukiwanie|zaznaczenie|tekst|pole|sortowanie),
    usuń (wszystkie|) (filtr|filtry|zaznaczenie|tekst|sortowanie)$,
    ukryj (hasło|szczegóły|menu|filtry|klawiaturę|odpowiedzi|komentarze|saldo|panel|opis|mapę),
    (0|) (sekundę|sekund|sekundy|minutę|minuty|minut|min|godzinę|godziny|godzin|godz|dzień|dni|tydzień|tygodnie|tygodni|miesiąc|miesiące|miesięcy|rok|lata|lat) temu,
    przed chwilą, zmień nazwę, spróbuj ponownie, ponów próbę, strona główna, o (nas|aplikacji|firmie|mnie),
    dla (ciebie|dzieci|domu|firm|niej|niego), na żywo, w pobliżu, (przypisane|przydzielone) do mnie,
    data (aktualizacji|utworzenia|modyfikacji|publikacji|wysłania|złożenia|zgłoszenia|rozpoczęcia|zakończenia),
    (wyłączenie|zrzeczenie się) odpowiedzialności, (wróć|powrót|przejdź) do (koszyka|ulubionych|kosza),
    (zobacz|pokaż|otwórz) koszyk, użyj (mojej|bieżącej|obecnej) lokalizacji, użyj (hasła|e maila|aparatu),
    skontaktuj się (z nami|), śledź (przesyłkę|paczkę|zamówienie|lot),
    (włącz|wyłącz) (napisy|dźwięk|latarkę|pełny ekran),
    przełącz (widok|aparat|nawigację|menu|panel boczny|pasek boczny), przewiń (w górę|w dół|do góry), załaduj więcej,
    wczytaj więcej, wyznacz trasę, pełny ekran, kamienie milowe, do zrobienia, (oglądaj|czytaj|słuchaj) dalej, formy,
    udział, używan*, kupując*, kupowan*, nierozliczon*, razem, prośb*, podręczn*, menedżer*, stawk*, miary, agd, rtv,
    wynajem, samochodów, okresow*, drogow*, rejestracj*, obsługa, wymiary, opakowani*, producen*, dostawc*, nazwisko,
    imię, miejscowość, ulica, płeć, wiek, promocyjn*, zdefiniowan*, kokpit, odnośnik*, bezpośredni*, kanban, zdarzeń,
    przepracowan*, biurow*, karma, psy, psów, koty, kotów, otwarcia, deklaracj*, zakupu, badań, wiadomości, gantta,
    jazdy, jazda, płatnicz*, najczęst*, stany, niestandardow*, słuchawki, sypialni*, oświetleni*, salon, meblow*,
    lodówki, pralki, telewizory, komputery, tablety, konsole, aparaty, głośniki, zegarki, torebki, plecaki, perfumy,
    makijaż, pielęgnacj*, włosy, twarz, ciało, higiena, suplementy, witaminy, chemia, środki, mrożonki, wędliny, sery,
    słodkie, pizza, burgery, sushi, kebab, sałatki, makarony, kolacj*, przystawki, wegańsk*, wegetariańsk*, włosk*,
    azjatyck*, polityka, biznesow*, opinia, publicystyk*, wywiad*, reportaż*, kryminał*, romans*, fantastyka, horrory,
    thrillery, biografi*, poezja, komiks*, animacj*, dokumentaln*, siatkówka, koszykówka, skoki, żużel, hokej,
    pływanie, joga, siłownia, spacer*, tętno, waga, wzrost, ciśnienie, kroki, dystans, tempo, prędkość, wysokość,
    opady, wiatr, wilgotność, powietrz*, radar, ostrzeżeni*, utrudnieni*, korki, pociąg*, tramwaj*, metro, peron*,
    przesiadk*, nocleg*, apartament*, wycieczk*, zwiedzani*, plaż*, góry, urząd, urzęd*, mandat*, świadczeni*,
    zaświadczeni*, skierowani*, szczepieni*, przychodni*, pacjen*, specjali*, objaw*, dawk*, uczni*, uczeń,
    nauczyciel*, frekwencj*, sprawdzian*, egzamin*, semestr*, studi*, wykład*, fiszki, słówka, gramatyk*, wymowa,
    matematyk*, wynagrodzeni*, pracownik*, pracownic*, pracodawc*, kandyda*, rekrutacj*, stanowisk*, doświadczeni*,
    umiejętnoś*, wykształceni*, grafik, nieobecnoś*, kadry, należnoś*, zobowiązani*, rozrachunk*, dekret*, korekt*,
    ewidencj*, inwentaryzacj*, zapasy, cenow*, handlow*, leady, szanse, lejek, lejki, segment*, odbiorcy, nadawc*,
    zgłaszając*, przypisan*, przydzielon*, odpowiedzialn*, wykonan*, rozwiązan*, odrzucon*, zatwierdzon*,
    zaakceptowan*, wstrzyman*, zaległ*, opłacon*, nieopłacon*, zapłacon*, dostarczon*, zrealizowan*, kupion*,
    sprzedan*, zamówion*, oznaczon*, przypięt*, wyciszon*, oglądan*, odwiedzon*, wyróżnion*, rekomendowan*,
    proponowan*, sugerowan*, zainstalowan*, zaufan*, wymagan*, dodatkow*, własn*, osobist*, służbow*, wewnętrzn*,
    zewnętrzn*, krajow*, zagraniczn*, międzynarodow*, mobiln*, stał*, pełn*, krótk*, dług*, duż*, mał*, wysok*, nisk*,
    średni*, pierwsz*, drugi, druga, stare, starsze, nowsze, roczn*, bieżące, aktywa, odsetki, oprocentowani*,
    obligacj*, akcje, zysk*, straty, wpływy, obciążeni*, blik, prowizj*, składk*, szkody, zasięg, roaming, minuty,
    transfer, danych, prąd, gaz, ogrzewani*, rolety, sceny, scenariusz*, rutyny, pomieszczeni*, dokumentacj*,
    poradnik*, samouczek, zgody, ciasteczka, uwierzytelniani*, dwuetapow*, dwuskładnikow*, logowani*, tokeny, strefa,
    czasow*, formaty, nagłówk*, stopk*, wiersz*, arkusz*, slajd*, prezentacj*, rysunk*, miniatur*, multimedia, rewizj*,
    różnic*, porównywark*, commity, scaleni*, potoki, kompilacj*, wdrożeni*, środowisk*, zmienn*, zależnoś*,
    monitorowani*, wydajnoś*, zdarzeni*, incydent*, administracj*, administrator*, moderacj*, moderator*, redakcj*,
    fora, forum, wyróżnieni*, reputacj*, obecnoś*, poniedziałek, wtorek, środa, czwartek, piątek, sobota, niedziela,
    styczeń, luty, marzec, kwiecień, maj, czerwiec, lipiec, sierpień, wrzesień, październik, listopad, grudzień, rano,
    wieczór, noc, weekend, rok, lata, przyjaciele, bliscy, randki, dopasowani*, zainteresowani*, wspomnieni*, naklejki,
    tapety, tło, jasność, wibracj*, powtarzani*, kolejn*, playlist*, teksty, stacje, nowinki, ciekawostk*, quizy,
    zagadki, misje, turniej*, rekord*, graczy, gracze, postacie, ekwipunek, otwórz, wybierz, zaznacz, odtwórz,
    odtwarzaj, wstrzymaj, wznów, zatrzymaj, przewiń, odśwież, kopiuj, skopiuj, drukuj, wydrukuj, pobierz, eksportuj,
    udostępnij, skanuj, zeskanuj, powiększ, pomniejsz, obróć, przetłumacz, tłumacz, słuchaj, posłuchaj, oglądaj,
    obejrzyj, graj, zagraj, odkryj, nawiguj, powtórz, ćwicz, wyjdź, zarządzaj, konfiguruj, edytuj, w, na, do, z, ze, o,
    od, dla, po, za, przy, według, wg, u, moich, mojej, mojego, swoje, nas, mnie, ciebie, to, ten, ta, te, jest, są,
    abonament, adres*, agenda, akcesoria, akcj*, aktualizacj*, aktualn*, aktywn*, alarm, alarmy, albumy, alergeny,
    alerty, alkohol*, analiz, analiza, analizy, analityka, angielski, ankiet*, anulowane, aparat, aplikacj*, apteka,
    apteki, archiwum, archiwaln*, artykuł*, artyści, atrakcj*, atrybut*, audiobooki, audyt, aukcj*, autobus*,
    automatyczn*, automatyzacj*, autor, autorzy, autora, awari*, badania, bagaż, bajki, bank, banki, bankomat*,
    bateri*, baza, bazy, bestseller*, bezpieczeństw*, bezpłatn*, bibliotek*, bieganie, bielizna, bieżąc*, bilans,
    bilet*, biuro, biznes, biżuteri*, blokad*, bloki, błąd, błędy, błędów, bony, budżet*, buty, cel, cele, cena, ceny,
    cen, cenie, cennik*, centrum, certyfikat*, chmura, ciasta, ciemn*, cykliczn*, czas, czasu, czasopisma, czat, czaty,
    czcionk*, częst*, części, członkow*, czujnik*, ćwiczeni*, dane, dania, darmow*, data, daty, desery, diagnostyk*,
    diet*, dodatk*, dodane, dojazd, dokument*, dom, domu, domy, domen*, domyśln*, doładowani*, doradc*, dostaw*,
    dostęp*, dramat*, drogeri*, drużyn*, drzewo, dyskusj*, dysk, dział, działy, działani*, dzieci, dziecko, dziecięc*,
    dzielnic*, dzienn*, dzień, dziś, dzisiaj, dzwonk*, dźwięk*, edukacj*, edycj*, edytor, ekran*, elektronik*,
    element*, emerytur*, energi*, etap*, etykiet*, faktur*, film, filmy, filmów, filtr, filtry, filtrów, finans,
    finanse, finansow*, firma, firmy, firm, firmow*, folder*, formularz*, fotografi*, fundusz*, funkcj*, galeri*,
    gałęzie, garaż, gatun*, gazet*, giełd*, głosow*, głośność, główn*, godzin*, gospodark*, goście, gotówk*, grafik*,
    gra, gry, gier, grup, grupa, grupy, gwarancj*, harmonogram*, hasło, hasła, herbat*, histori*, horoskop*, hotel*,
    ikony, ilość, imprez*, informacj*, inne, inny, inna, innych, inspiracj*, instrukcj*, integracj*, interfejs*,
    internet*, inwestycj*, jakość, jasn*, jedzeni*, język*, jednostk*, jutro, kalendarz*, kalkulator*, kalori*, kamer*,
    kampani*, kanał*, karier*, karta, karty, kart, kartę, katalog*, kategori*, kawa, kierowc*, kierun*, kino, kina,
    klas, klasa, klasy, klawiatur*, klient*, klienci, klub*, klucz*, kobiet*, kod, kody, kodu, kolej, kolejk*,
    kolejność, kolekcj*, kolor*, kolumn*, komedi*, komentarz*, komputer*, komunikac*, komunikat*, koncert*,
    konfiguracj*, konkurs*, konserwacj*, konta, konto, kont, kontakt, kontakty, kontaktów, kontrahen*, kontrola, kopia,
    kopie, kosmetyk*, kosz, koszt*, koszul*, koszyk*, kraj, kraje, kredyt*, krok*, kryptowalut*, książk*, księgowość,
    kuchni*, kultur*, kupon*, kurier*, kurs*, kurtk*, kwot*, laptop*, lekarz*, leki, lekcj*, licencj*, liczb*,
    licznik*, liga, ligi, limit, limity, linie, linia, link, linki, linkujące, lista, listy, listę, logi,
    lojalnościow*, lokalizacj*, lokaln*, lokat*, losow*, lot, loty, lotnisk*, ludzie, łazienk*, łącza, magazyn*, mapa,
    mapy, mapie, mapę, marka, marki, materiał*, meble, mecz*, media, medyczn*, męsk*, mężczy*, damsk*, metod*, miast*,
    miejsc*, miesiąc*, miesięczn*, mieszkani*, mięso, mniej, moda, moduł*, motoryzacj*, motyw*, muzyk*, nabiał,
    nadchodząc*, nagrani*, nagrod*, najbliższ*, najczęściej, najlepsz*, najnowsz*, najpopularniejsz*, najstarsz*,
    najtańsz*, najwyższ*, najniższ*, napisy, napoje, narzędzi*, następn*, nauka, nazw*, nieaktywn*, nieprzeczytan*,
    nieprzypisan*, nieruchomoś*, notatk*, notowani*, nowoś*, nowych, numer*, obiad*, obiekt*, obrazy, obserwowan*,
    obserwując*, obserwator*, obsług*, obuwie, ocena, oceny, ochron*, oczekując*, odbiorc*, odcin*, oddział*, odebran*,
    odjazd*, odległość, odpowiedzi, odtwarza*, odznak*, odzież, ofert*, ogłoszeni*, ogóln*, ogród, okazj*, okres*,
    opcj*, operacj*, opini*, opis, opisy, opłat*, opublikowane, organizacj*, osiągnięci*, osob*, ostatni*, oszczędnoś*,
    otwart*, owoce, paczk*, pakiet*, paliw*, pamięć, panel*, paragon*, parametr*, parking*, partner*, pasażer*,
    personalizacj*, pieczywo, pieniądze, pilne, piłka, piosenk*, plan, plany, planu, planowan*, plik*, płatnoś*,
    pobran*, pochodzeni*, początek, poczt*, podat*, podcast*, podgląd*, podobn*, podróż*, podstawow*, podsumowani*,
    podzadani*, pogod*, pojazd*, pokoje, pola, pole, polecan*, polisa, polisy, polityk*, polsk*, polubion*, polubieni*,
    połączeni*, połączon*, pomoc, pomocy, pomysł*, poprzedni*, popularn*, porad*, porównani*, portfel*, posiłk*, posty,
    postęp*, potwierdzeni*, powiadomie*, powiązan*, poziom*, pozostał*, pozycj*, pożyczk*, prac*, prawn*, preferencj*,
    premier*, prezent*, priorytet*, problem*, procesy, produk*, profil*, prognoz*, program, programy, projekt,
    projekty, projektu, promocj*, prywatn*, przedmiot*, przegląd*, przejazd*, przekąsk*, przekierowani*, przelew*,
    przepis*, przepływ*, przesyłk*, przestrze*, przewodnik*, przychod*, przyjazd*, przylot*, przypomnieni*, przystan*,
    publiczn*, pulpit*, punkt*, pytani*, rabat*, rachun*, ranking*, raport, raporty, raty, recenzj*, recept*, region*,
    reguł*, rejestr, rejestry, reklam, reklamy, reklamacj*, relacj*, repertuar, repozytori*, restauracj*, rezerwacj*,
    robocz*, rodzaj, rodzaje, rodzin*, rola, role, rosnąco, malejąco, rower*, rozdział*, rozkład*, rozliczeni*,
    rozmiar*, rozmow*, rozrywk*, rozszerzeni*, ruch, ryby, rynek, rynki, saldo, salda, samoch*, sekcj*, sen, serial*,
    serwer*, serwis*, sesj*, sezon*, sieć, sieci, sklep*, skład, składnik*, skrót*, skrzynk*, słodycze, słownik*,
    słowa, smartfon*, sortowani*, specjaln*, specyfikacj*, spis, spodnie, społecznoś*, sport*, spotkani*, sprawy,
    sprzedaż*, sprzedawc*, sprzęt*, spożywcz*, stacj*, stan, statystyk*, stron*, styl, subskrypcj*, sugesti*, sukienk*,
    system*, szablon*, szans*, szczegół*, szkic*, szkoł*, szkoleni*, sztuk*, szybk*, śledzeni*, śniadani*, środk*,
    świat*, tabel*, tablic*, tagi, taryf*, technolog*, tekst*, telefon*, telewizj*, temat*, temperatur*, termin,
    terminy, terminarz, terminów, tłumaczeni*, towar*, transakcj*, transmisj*, transport*, trasa, trasy, trasę, trend*,
    trening*, treść, treści, tryb*, turystyk*, tydzień, tygodni*, typ, typy, tytuł*, ubezpieczeni*, ubrani*, uczestni*,
    udostępnion*, układ*, ukończon*, ukryt*, ulubion*, ułatwieni*, umow*, uprawnieni*, urlop*, uroda, urządze*, usług*,
    ustawie*, usunięte, utwor*, utworzon*, uwagi, użytkowni*, wakacj*, walut*, wartoś*, warzyw*, ważn*, wątk*, wątek,
    wczoraj, wersj*, wiadomoś*, widok*, widoczność, widżet*, wiedz*, wideo, witryn*, wizyt*, wkład, właściwoś*,
    wniosk*, woda, wpis, wpisy, wpłaty, wsparci*, wskazówk*, wspóln*, wszystk*, wtyczk*, wybran*, wyciąg*, wydani*,
    wydarzeni*, wydatk*, wygląd*, wykonawc*, wykres*, wynik*, wypłaty, wyprzedaż*, wysłan*, wysyłk*, wyszukiwa*,
    wyświetlani*, wyzwani*, wzmiank*, zaawansowan*, zabawk*, zabezpieczeni*, zablokowan*, zadani*, zagadnieni*,
    zakładk*, zakończon*, zakres*, zakupy, zakupów, zaktualizowan*, załącznik*, zamknięt*, zamówie*, zapasow*,
    zapisan*, zaplanowan*, zaproszeni*, zarchiwizowan*, zasad*, zasob*, zdję*, zdrowi*, zespoł*, zespół, zestaw*,
    zgłosze*, zleceni*, zmian*, zmodyfikowan*, znajom*, zniżk*, zużyci*, zupy, zwierz*, zwrot*, źródł*, żywność

system:
  loading: ^(ładowanie|wczytywanie|trwa ładowanie|trwa wczytywanie) (danych|)$, ^(proszę czekać|chwileczkę|łączenie)$
  seconds: 0 (sek|sekund|sekundy|sekunda)
  grant: ^(zezwól|zezwalaj)$, ^(zezwól tylko|) podczas używania aplikacji$
  deny: ^(odmów|nie zezwalaj)$
  install: ^(zainstaluj|instaluj)$
  continue_install: ^kontynuuj (instalację|instalowanie)$
  install_warning: >-
    zainstaluj mimo to, mimo to zainstaluj, (szkodliwa|niebezpieczna) aplikacja, aplikacja (została|) zablokowana,
    może być szkodliwa
  do_not_send: ^nie wysyłaj$
  uninstall: ^odinstaluj$
  buy: ^kup (teraz|)$
  cancel: ^anuluj$
  cancel_download: ^anuluj pobieranie$
  downloading: ^(oczekuje|oczekiwanie|pobieranie|pobieram|instalowanie|instaluję)$, ^(czekam|oczekiwanie) na
  skip: ^(pomiń|nie teraz|nie dziękuję)$
  account_setup: ^(dokończ|zakończ) (konfigurację|konfigurowanie) konta$
  payment_option: >-
    (forma|formę|metoda|metodę) płatności, (karta|kartę) (kredytowa|kredytową|debetowa|debetową), wykorzystaj kod
  store_section: >-
    ^(informacje|) o (tej|) (aplikacji|grze)$,
    ^(nowości|co nowego|bezpieczeństwo danych|sponsorowane|reklamy|proponowane dla ciebie)$, ^podobne (aplikacje|gry)$
  no_space: (za mało|brak) miejsca, ^zwolnij miejsce$
  wrong_country: (niedostępn*|nie jest dostępn*) w twoim kraju
  incompatible: urządzenie nie jest zgodne, nie jest (zgodna z twoim urządzeniem|dostępna na twoje urządzenie)
  not_found: nie (znaleziono|można znaleźć) (elementu|produktu)
  offline: ^(jesteś offline|brak połączenia z internetem)$
  authentication: wymagane (jest|) uwierzytelnienie

phrases:
  search_term: na
  postcode: 00-001
  city: Warszawa
  name: Przykład
