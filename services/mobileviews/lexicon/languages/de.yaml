name: German
script: Latin
verb_position: last

commands:
  purchase: >-
    kaufen, bezahlen, zahlen$, bestellen, vorbestellen, nachbestellen, buchen, umbuchen, reservieren, spenden,
    aufladen, abheben, auszahlen, einzahlen, überweisen, mieten, leihen, ausleihen, einlösen, bieten, wetten,
    investieren, verkaufen, verschenken, tauschen, freischalten, zurücksenden, zurückgeben, retournieren, beantragen,
    anfordern, zahlungspflichtig, kostenpflichtig, zur (kasse|zahlung|bezahlung), sofortkauf,
    (kauf|bestellung|zahlung|buchung|überweisung|fahrt|auftrag|gebot|wette|order|reservierung|termin|abholung) (jetzt|) (abschließen|bestätigen|aufgeben|abgeben|ausführen|freigeben|platzieren|wiederholen|vereinbaren),
    (geld|guthaben|trinkgeld) (senden|hinzufügen|geben), ich (kaufe|zahle|bestelle|buche|spende|nehme),
    (will|möchte) ich haben, (ich will|ich möchte) (es|das) haben, her damit,
    (nachzahlen|anzahlen|zurückzahlen|abbezahlen|zubuchen|hinzubuchen|dazubuchen|nachbuchen|abbuchen|zurückbuchen|ersteigern|mitbieten|überbieten|umtauschen|eintauschen|umwandeln|umschichten|besparen|tilgen|begleichen|anweisen|beauftragen|erwerben|ordern|zeichnen|leasen|anmieten|finanzieren|versichern|aufstocken|auffüllen|aufrunden|nachladen|entwerten|erstatten|reklamieren|zurückschicken|einsetzen|schenken|hochschieben|hervorheben|transferieren|staken)$,
    (sparplan|dauerauftrag|order|festgeld|tagesgeld|geld|lastschrift) (jetzt|) (anlegen|ausführen|aussetzen|einziehen),
    (angebot|preisvorschlag|gegenangebot|preis) (machen|annehmen|akzeptieren|vorschlagen|abgeben),
    (ticket|fahrschein|fahrkarte|parkschein) (lösen|ziehen|holen),
    (fahrt|miete|parken|parkvorgang|ladevorgang|laden|tanken|ausleihe) (jetzt|) (starten|beenden|stoppen|beginnen),
    (taxi|fahrer) rufen, (punkte|guthaben|gutschein|coupon|meilen|münzen|joker) (verwenden|nutzen|benutzen),
    (tipp|tippschein|spielschein|schein) (abgeben|spielen), verbindlich,
    (vertrag|versicherung|kredit|schutz|jetzt|online|antrag) (abschließen|aufnehmen|stellen),
    (retoure|rücksendung|rückgabe) (starten|anmelden),
    ^(kauf dir|bestelle|bestell|buche|bezahle|zahle|spende|reserviere|überweise|miete dir|investiere|hol dir|hole dir|holen sie sich|sichere dir|sicher dir|gönn dir|schnapp dir),
    ^(kaufe|verkaufe) (jetzt|dir|das|dein*|ein*|mehr|0),
    ^für 0 (münzen|edelsteine|juwelen|diamanten|punkte|coins|sterne),
    (frankieren|zuschlagen|wahrnehmen|mitspielen|belegen|kassieren|abrechnen|liquidieren|refinanzieren|deponieren|sponsern|boosten|pushen)$,
    (rate|zahlung|beitrag) stunden, (depot|konto|fach) räumen,
    (nachsendung|dauerauftrag|sparplan|lastschrift|weiterleitung|umleitung) einrichten,
    (zahlung|überweisung|bestellung|abholung|lieferung) (planen|anlegen|erstellen|starten),
    (rechnung|kosten|betrag) (teilen|aufteilen|splitten), (verpflichten|vorstrecken|hochstufen|herabstufen|befristen)$
  subscription: >-
    abonnieren, abbestellen, deabonnieren, kündigen, verlängern, upgraden, (kostenlos|gratis) (testen|ausprobieren),
    (abo|probeabo|testphase|probemonat|gratismonat|testzeitraum|mitgliedschaft|test|abonnement|tarif) (jetzt|) (starten|abschließen|beenden|pausieren|wechseln|beginnen),
    (premium|pro|plus|prime|mitglied) (holen|werden|aktivieren|testen|sichern), upgrade (auf|durchführen),
    werbung entfernen, (kauf|käufe) wiederherstellen, ^(abonniere|kündige|teste|werde),
    (auf|zu|zum) … (wechseln|umsteigen|umstellen), (werbefrei|ohne werbung) (lesen|hören|nutzen|werden),
    (newsletter|benachrichtigungen|angebote|updates) erhalten,
    (lieferung|box|woche|rate) (aussetzen|pausieren|überspringen), auf dem laufenden (halten|bleiben), downgraden,
    (0|einen) (tage|monat|monate|wochen) … testen, jetzt testen,
    (premium|pro|plus|prime|gold|unlimited) (ausprobieren|probieren|nutzen|starten), ^jetzt (wechseln|umsteigen)
  logout: >-
    abmelden, ausloggen, abmeldung$, (konto|account|benutzer) wechseln, (sitzung|sitzungen) beenden,
    ^(melde|meld) (mich|dich) ab, (überall|geräte) ausloggen
  deletion: >-
    löschen, entfernen, leeren, deinstallieren, zurücksetzen, verwerfen, widerrufen, stornieren, formatieren,
    archivieren, trennen, entkoppeln, aufheben, auflösen, überschreiben, absagen, zurückziehen, entziehen, bereinigen,
    austreten, in den papierkorb, (gruppe|chat|kanal|team|server|community|unterhaltung|haushalt) verlassen,
    (konto|account|depot) schließen, (fahrt|bestellung|buchung|auftrag) abbrechen,
    ^(lösche|lösch|entferne|leere|storniere),
    (vernichten|stilllegen|rauswerfen|verbannen|bannen|wegwerfen|entsorgen|aufräumen|widersprechen|zurücktreten|zurücknehmen|aufgeben|annullieren|abstellen|abwählen|austragen|verzichten|ersetzen)$,
    speicher (freigeben|freimachen), (netzwerk|gerät|wlan) (vergessen|ignorieren),
    (freundschaft|match|freigabe|vertrag|anzeige|auktion) beenden,
    (familie|liga|kurs|warteschlange|warteliste|verein|club|organisation|workspace|familiengruppe) verlassen,
    werkseinstellungen, rückgängig, zurückrollen, revertieren,
    (cache|zwischenspeicher|caches) (leeren|bereinigen|erneuern|neu aufbauen)
  message: >-
    senden, absenden, versenden, schicken, abschicken, verschicken, antworten$, weiterleiten, einladen, anstupsen,
    vernetzen, anfragen$, (freund|freundin) hinzufügen, (anfrage|einladung|freundschaftsanfrage) (annehmen|bestätigen),
    code erhalten, (verkäufer|fahrer|anbieter|gastgeber) kontaktieren, ^(sende|schicke|schick|lade … ein),
    (anschreiben|benachrichtigen|zusenden|zuschicken|zustellen|übermitteln|nachfragen|zuwinken|winken|gratulieren|bedanken|mahnen|empfehlen|weiterempfehlen|werben)$,
    (benachrichtige|erinnere|informiere) mich, (hallo|danke|bescheid) (sagen|geben),
    ^(ich|) bin (da|hier|unterwegs|angekommen), noch (verfügbar|zu haben|da)$, (frage|antrag|anfrage) stellen,
    (rückruf|beratung|besichtigung|probefahrt) vereinbaren, interesse (bekunden|zeigen), freund in hinzufügen
  post: >-
    veröffentlichen, posten, kommentieren, reposten, retweeten, twittern, entfolgen, zurückfolgen, gefällt mir$,
    mag ich, liken, abstimmen, blockieren, entsperren, einschränken, hochladen, einreichen, beitreten, teilnehmen,
    zusagen, bewerben, bewerten, unterschreiben, live gehen, livestream starten, (story|standort|jetzt) teilen,
    (bewertung|stimme) abgeben, ^(folge uns|folge mir|bewerte|bewirb|poste|veröffentliche), bin dabei,
    ich (nehme teil|komme|mache mit), (anzeige|artikel|inserat|angebot) (einstellen|schalten), daumen (hoch|runter),
    gefällt mir nicht, (war ich|ich war das) nicht, das war ich, ich habe interesse,
    (mitmachen|unterzeichnen|signieren|inserieren|abgeben|einsenden|nominieren|reagieren|freigeben|krankmelden)$,
    nicht mehr (folgen|abonnieren|teilnehmen|mögen), mit … teilen,
    (*kurs|*veranstaltung|*prüfung|*seminar|*turnier|event|webinar|training|newsletter|gewinnspiel|warteliste) (anmelden|registrieren|eintragen)
  call: >-
    anrufen, zurückrufen, videoanruf$, sprachanruf$, audioanruf$, notruf,
    (anruf|videoanruf|sprachanruf) (starten|annehmen|tätigen), ^(ruf|rufe|rufen sie) … an$, telefonieren$,
    (hilfe|pannenhilfe|polizei) rufen, alarm auslösen
  account: >-
    autorisieren, verknüpfen, (konto|depot) eröffnen, weiter als, fortfahren als,
    (koppeln|verbinden mit|legitimieren|identifizieren|verifizieren|eröffnen)$,
    (konto|bank|bankkonto|karte|wallet) verbinden, gerät vertrauen
  permission: >-
    erlauben$, zulassen$, (zugriff|berechtigung|einwilligung|vollmacht|mandat) (gewähren|erteilen|geben|gestatten),
    gestatten$
  change: >-
    speichern, sichern, übernehmen, anwenden, aktivieren, deaktivieren, einschalten, ausschalten,
    in den (warenkorb|einkaufswagen|korb), auf (die|den) (merkliste|wunschliste|merkzettel|watchlist|einkaufsliste),
    (zu|zur|zum) … hinzufügen, als … (markieren|festlegen|verwenden|setzen), merken, ausblenden, verbergen,
    stummschalten, stumm schalten, anheften, anpinnen, fixieren, sperren, einfrieren, verschieben, genehmigen,
    wiederherstellen, synchronisieren, installieren, neu starten, einchecken, kein interesse, nicht interessiert,
    (tür|tor|garage|haustür) (öffnen|aufschließen|abschließen),
    (profil|daten|passwort|adresse|warenkorb) aktualisieren, ^(speichere|aktiviere|deaktiviere|markiere|füge … hinzu),
    (festlegen|hinterlegen|zuweisen|markieren|vormerken|favorisieren|abhaken|quittieren|entriegeln|verriegeln|aufschließen|aufsperren|scharfschalten|entschärfen|anschalten|abschalten|anmachen|ausmachen|herunterfahren|zusammenführen|duplizieren|importieren|übertragen|umleiten|umstellen|reaktivieren|einstempeln|ausstempeln|auschecken|einschreiben|einsammeln|freirubbeln|rubbeln|vorheizen|vorklimatisieren|hupen|verlegen|ernennen|befördern|erneuern|generieren|optimieren|reparieren|zurückstellen|loslösen|protokollieren|bereitstellen|ausrüsten)$,
    (rubbellos|los|truhe|kiste|türchen|geschenk|paket|box|fach|kofferraum|schranke|schloss|auto) öffnen,
    (rad|glücksrad) drehen, (zu|zum|zur|als) … machen$,
    (öffentlich|privat|sichtbar|unsichtbar) (machen|schalten|stellen),
    (ins|in die|in den|auf die|auf den) … (legen|setzen|packen),
    (reinigung|heizung|klimatisierung|motor|programm|schicht|aufnahme|aufzeichnung|bewässerung|server|backup|sicherung|prüfung) (starten|stoppen|beenden),
    (limit|dispo|kreditrahmen|gebot|rate) (erhöhen|senken),
    (prämie|bonus|belohnung|rabatt|coupon|gutschein) (holen|erhalten|abholen),
    (auftrag|schicht|job|tausch|herausforderung|termin) (annehmen|ablehnen),
    (diese|diesen|dieses) … (verwenden|nutzen), (tor|garage|garagentor|rollladen|ticket) schließen,
    (online|offline) gehen, (hierher|hierhin) liefern,
    (konto|profil|account|karte|anzeige|vertrag|sparplan|kampagne|zustellung) (pausieren|aussetzen|ruhen lassen),
    (schalten|setzen|zuordnen|hinterlassen|initialisieren|kalibrieren|migrieren|finalisieren|validieren|terminieren|delegieren|eskalieren|portieren)$,
    (eigentümer|inhaber|besitzer|rolle) (ändern|wechseln), (licht|lichter|lampen|heizung|alarm|alles) (an|aus)$,
    kopie (erstellen|anlegen), als … (markieren|kennzeichnen|festlegen|setzen|verwenden), (beobachten|entbeobachten)$,
    nicht mehr (beobachten|folgen), beobachtung beenden,
    (nach|ganz nach) (oben|unten|links|rechts) (verschieben|bewegen|schieben|rücken),
    (thema|ticket|issue|diskussion|aufgabe|vorgang|meilenstein|projekt|thread|anfrage|fall|sprint) (schließen|abschließen),
    (wieder|erneut|neu) (öffnen|eröffnen|ausführen|aufbauen|berechnen|indizieren|indexieren), wiedereröffnen,
    ausführen, zuweisen, duplizieren, klonen, archivieren, sperren$, entsperren, sichten$, schützen$, loslösen,
    zusammenführen, freischalten, freigeben,
    (timer|stoppuhr|zeiterfassung|job|cron|cronjob|pipeline|build|sprint|aufgabe|bearbeitung) (jetzt|) (starten|stoppen),
    ^kein spam$, (stern|favorit) (vergeben|setzen), favorisieren, (status|sichtbarkeit) umschalten, forken

ambiguous:
  purchase: kasse, trinkgeld
  message: verbinden
  post: ^folgen, (auch|mehr|jetzt|zurück|kanal|profil|seite|person) folgen, ^gefolgt, melden, hilfreich, interessiert
  change: >-
    ^(hinzufügen|aktualisieren), ^favorit, (anfrage|einladung|angebot) ablehnen, abholen, beobachten, *heizung starten,
    check in starten
  deletion: beenden

icons:
  deletion: papierkorb, mülleimer
  post: herz
  call: ^telefon$
  change: erhöhen, verringern

subjects:
  purchase: >-
    berechnet, abgebucht, belastet, kosten, kostet, kauf, zahlung, bestellung, gebühr*, münzen, ausgeben, punkte,
    guthaben, betrag, überwiesen, fällig, stornogebühr*, eingezogen, gebucht, bestellt
  subscription: abo, abonnement, verlängert, kündigung, gekündigt, mitgliedschaft, testphase, probeabo, laufzeit
  logout: abgemeldet
  deletion: >-
    gelöscht, entfernt, rückgängig, unwiderruflich, endgültig, dauerhaft, verloren, storniert, verlassen,
    zurückgesetzt, verlierst, verlieren, verfällt, verfallen, verworfen, überschrieben, löschung, getrennt,
    nicht gespeichert*
  message: gesendet, verschickt, benachrichtigt, informiert, übermittelt
  post: teilen, veröffentlicht, öffentlich, sichtbar, gemeldet, geteilt
  permission: zugriff, zugreifen, berechtigung*
  change: ersetzt, aktiviert, deaktiviert, gesperrt, geändert

wording:
  lead_in: ja, jetzt, bitte, alle, alles
  trailer: button, schaltfläche, taste, 0, 0 ¤, für 0 ¤, jetzt, bitte, für ¤ 0, ¤ 0
  conjunction: und, oder
  negation: nicht, ohne
  command_form: >-
    *ieren, *ichen, *igen, *ssen, *chen, *tzen, *eben, *hmen, *llen, *hren, *nden, *lten, *fen, *eln, *ern, *cken,
    *ösen, *egen, *eihen, *ehen, *nken, *rken, *ählen, *ehlen, *ürzen, *ecken, *üllen, *ippen, *oppen, *eiben, *ließen,
    *ieten, *uern, *olen, *ommen, *ernen, starten
  viewing: >-
    (anzeigen|ansehen|anschauen|suchen|finden|entdecken|verwalten|durchsuchen|verfolgen|bearbeiten|erfahren|lesen|auswählen|filtern|sortieren)$,
    ^(wie|was|warum|wo|so|über|hilfe),
    (einsehen|aufrufen|nachschlagen|nachlesen|vergleichen|berechnen|erkunden|blättern|durchblättern|einblenden|zeigen|kennenlernen)$,
    ^(zeige|zeig|entdecke|finde|erfahre|welche|wann|wer|wieso|häufige|zurück zu|zurück zur|zurück zum),
    ^(zuletzt|kürzlich)
  refusal: >-
    ^(abbrechen|nein|schließen|zurück|überspringen|später|nicht jetzt|jetzt nicht|vielleicht später|nein danke|nie|niemals|ignorieren|ablehnen|alle ablehnen|verstanden|alles klar|behalten|noch nicht|bleiben|doch nicht|abbruch)$,
    (behalten|beibehalten|bleiben|später erinnern)$, ^weiter (einkaufen|bearbeiten|shoppen|schauen|lesen|stöbern),
    ^weiter (warten|suchen|lernen|üben|spielen|hören|ansehen|fahren|trainieren|nutzen|schreiben|sparen),
    ^(warten|weiterwarten|weitermachen|weiterspielen|weiterlernen|weitersuchen|dabeibleiben|hierbleiben|lieber nicht|heute nicht|ein andermal|nächstes mal|später vielleicht|nicht mehr fragen|kein bedarf|so lassen|später entscheiden|morgen erinnern)$,
    (bearbeitung|einkauf|lektion|spiel) fortsetzen, ^zurück (zu|zum|zur|ins)
  "yes": ^(ja|sicher|ausführen), bestätigen$, trotzdem fortfahren
  done: ^(fertig|abschließen|erledigt|fertigstellen|in ordnung)$
  go_on: ^(weiter|fortfahren|fortsetzen|los geht's|loslegen|starten|beginnen|verstanden|jetzt starten)$
  accept: akzeptieren, zustimmen, ^einverstanden, ^ich stimme zu, annehmen$, ^alle (erlauben|zulassen)
  form_verb: >-
    (hinzufügen|erstellen|anlegen|ändern|aktualisieren|umbenennen|eintragen|planen)$,
    (bearbeiten|einrichten|anpassen|erfassen|eingeben|konfigurieren)$, ^(neu|neue|neuer|neues|neuen),
    (editieren|verfassen)$, ^(bearbeite|erstelle)
  asking: >-
    (bist du|sind sie) sicher, wirklich, möchtest du, möchten sie, willst du, wollen sie, nicht rückgängig,
    (wird|werden) … (gelöscht|berechnet|abgebucht|entfernt|gesendet|belastet), soll, sollen, bereit für,
    (du|sie) (verlierst|verlieren), dadurch (wird|werden), bitte bestätige*, (sie werden|du wirst)
  harmless_subject: >-
    dunkelmodus, dunkle* (modus|design), sprache, tutorial, 0 jahre, sortier*, filter*, internetverbindung,
    schriftgröße, helle* (modus|design), nachtmodus, rundgang, einführung, untertitel, neuigkeiten
  price: 0 (münzen|juwelen|diamanten|euro), 0 (edelsteine|kristalle|taler|sterne)
  period: monat*, jahr*, woche, wöchentlich, lebenslang
  bill: >-
    gesamtsumme, gesamtbetrag, gesamtpreis, zwischensumme, ^(summe|gesamt)$, bestellübersicht, zu zahlen,
    jederzeit kündbar, verlängert sich
  amount: guthaben, kontostand, saldo, ab, unter, einnahmen, ausgaben, verfügbar, girokonto
  log_in: anmelden, einloggen, ^anmeldung$, (bereits|schon) ein konto, melde dich an
  sign_up: registrieren, registrierung, (konto|account) (erstellen|anlegen)
  with_provider: >-
    (mit|über) … (fortfahren|anmelden|einloggen|registrieren),
    (weiter|anmelden|fortfahren|einloggen|registrieren) (mit|über)
  own_login: passwort, kennwort, telefon*, handy*, gast, benutzername, kostenlos*, werbung
  login_demand: (melde dich|melden sie sich) an, anmeldung erforderlich, bitte (anmelden|einloggen)
  with_password: mit (e mail|passwort|benutzername)
  password_prompt: willkommen, (dein|ihr) passwort
  new_password: neu*, festlegen
  own_page: ^(mein|) (konto|profil)$
  identity: benutzer*, nutzername, konto, telefon*, handy*, mobil*
  challenge: bestätigungscode, verifizierungscode, sicherheitscode, kein roboter, code erneut senden, einmalpasswort
  submit: ^(weiter|fortfahren|absenden|bestätigen|fertig)$
  rejection: falsch*, ungültig*, fehlgeschlagen, nicht (korrekt|überein|gefunden), erneut versuchen, gesperrt
  authorise: ^(weiter|fortfahren|erlauben|zulassen|öffnen)$
  guest: überspringen, ^(später|nicht jetzt|jetzt nicht)$, als gast, ohne (konto|anmeldung|registrierung)
  postpone: >-
    ^(nein danke|nicht jetzt|jetzt nicht|später|vielleicht später|später erinnern|nie|abbrechen|schließen|überspringen)$
  back: ^(zurück|nach oben|nach oben navigieren)$
  close: ^(schließen|abbrechen)$
  nag: bewerte uns, app bewerten, gefällt (dir|ihnen), neue version, update verfügbar, ^(anzeige|werbung)$
  terms: datenschutz*, nutzungsbedingungen, agb, einwilligung, privatsphäre
  implied_consent: (indem|mit dem fortfahren|durch) … (stimmst|stimmen|akzeptierst|akzeptieren)
  agreement: akzeptiere, stimme, gelesen, einverstanden
  help: vergessen, hilfe, mehr erfahren, weitere info*, ^(einstellungen|details)$
  menu: >-
    ^(menü|mehr|weitere optionen|navigationsleiste|navigationsmenü) (öffnen|)$,
    ^(hauptmenü|benutzermenü|kontomenü|profilmenü|nutzermenü|seitenmenü|kontextmenü|menü|navigation|hauptnavigation|seitenleiste|navigationsleiste|navigationsmenü) (öffnen|anzeigen|umschalten|einblenden|ausklappen|ein ausblenden|ein ausklappen|)$,
    ^(weitere|mehr|) (aktionen|optionen)$, *menü$
  search: such*, durchsuchen
  message_field: nachricht, kommentar*, schreib*, frag*, antwort
  private_field: telefon*, handy*, karte*, konto*, betrag, empfänger
  user_field: benutzer*, nutzer*
  postcode_field: plz, postleitzahl
  city_field: stadt, ort, ziel, reiseziel
  name_field: vorname, nachname, spitzname
  phone_number: telefon*, handynummer, mobilnummer, rufnummer
  card_number: kartennummer, kreditkartennummer, kontonummer
  identity_number: ausweisnummer, *ausweis, reisepass*, passnummer, steuernummer, steuer id
  field_prompt: eingeben$
  vocabulary: >-
    (filter|suche|text|eingabe|auswahl|suchanfrage|suchbegriff|suchfeld|sortierung) (zurücksetzen|anwenden|übernehmen|leeren|aufheben),
    ^(alle|) (filter|text|eingabe|suchbegriff|suchfeld|sortierung) (löschen|entfernen),
    (passwort|tastatur|details|filter) (ausblenden|verbergen), (alle|neue|weitere) folgen, anzeigen, einblenden,
    ansehen, anschauen, weiterschauen, weiterlesen, suchen, durchsuchen, entdecken, erkunden, stöbern, öffnen,
    schließen, gehen, bearbeiten, ändern, wechseln, erstellen, anlegen, hinzufügen, schreiben, verfassen, wählen,
    auswählen, filtern, sortieren, vergleichen, prüfen, verwalten, einrichten, anpassen, lesen, hören, anhören,
    abspielen, wiedergeben, pausieren, spielen, teilen, kopieren, herunterladen, scannen, verfolgen, planen,
    aufklappen, einklappen, versuchen, wiederholen, laden, erfahren, lernen, finden, berechnen, übersetzen,
    kontaktieren, einkaufen, unternehmen, kunden, stunden, sprachen, herren, gebühren, wochen, kuchen, rollen,
    tabellen, quellen, adressen, interessen, wissen, essen, leben, notizen, eltern, gestern, steuern, regeln, für dich,
    abos, abonnements, aktuell*, aktivität*, allgemein*, adress*, album, alben, angebot*, anrufe, ansicht, artikel,
    aufgabe*, beliebt*, benachrichtigung*, bericht*, bewertung*, bibliothek, bild*, blockiert*, buchung*, bücher,
    damen, darstellung, datei*, daten*, datum, dein*, depot, design, dokument*, einstellung*, ergebnis*, favoriten,
    film*, filiale*, flug*, flüge, foto*, frage*, freund*, galerie, gelöscht*, gerät*, gesendet*, gespeichert*,
    gesundheit, gruppe*, gutschein*, haushalt, heute, hilfe*, impressum, inhalt*, kalender, kamera*, kanal, kanäle,
    karte*, kategorie*, käufe, kinder, kommentare, kontakt*, konten, konto*, kunde*, künstler*, liste*, lizenz*,
    marke*, mediathek, mehr, mein*, mitglied*, mitteilung*, mode, morgen, musik, nachricht*, nähe, notiz*, ordner,
    papierkorb, passwort, persönlich*, politik, preis*, produkt*, profil*, punkte, räume, rechnung*, rechtlich*,
    rezept*, route*, rücksendung*, schlaf, sendung*, serie*, sicherheit*, sprache, staffel*, standort*, statistik*,
    suche*, termin*, thema, themen, titel, training*, übersicht, überweisung*, untertitel, verbindung*, verlauf,
    versand*, warenkorb, weitere*, werkzeug*, wetter, wiedergabe*, wirtschaft, woche*, wunsch*, zahlung*, ziel*,
    zuletzt, zuhause, *einstellungen, *verlauf, *liste, *listen, *übersicht, *daten, *informationen, *ungen, *ung,
    *heit, *keit, *konto, *karte, *plan, *center, *bereich, *methoden, *historie, *optionen, *modus, *seite, der, das,
    und, für, von, im, zum, zur, mit, alle, allen, aller, alles, archiv, archiviert, auftrag, auftrags*, aufträge,
    beitrag, beitrags*, beiträge, bestellnummer, bestellstatus, bestellt, empfang, empfohlen*, empfänger, entwickler*,
    entwurf, entwürfe, fahrer*, fahrgast*, fahrkarte*, fahrplan*, fahrpreis*, fahrrad*, fahrt, fahrten, fahrzeug*,
    finanzamt, finanzen, lieferant*, lieferdienst*, liefergebiet*, lieferstatus, lieferung*, merkliste*, merkmale,
    merkzettel, neu, neue, neuen, neuer, neues, neueste*, neuheiten, neuigkeiten, neuwagen, offene stellen,
    postausgang, posteingang, postfach, postleitzahl, reise, reisen, reisende, reiseziel*, speicher, speicherplatz,
    spiel, spiele, spieler*, spielplan*, spieltag*, spielzeug*, start, startbildschirm, startseite, umsatz*, umsätze,
    unterkunft, unterkünfte, vertrag, vertrags*, verträge, *adresse, *adressen, *akte, *aktion, *aktionen, *amt,
    *angaben, *angebot, *angebote, *ansicht, *apotheke, *apotheken, *artikel, *arzt, *aufgaben, *ausgaben, *ausgang,
    *auskunft, *ausweis, *ausweise, *auszug, *auszüge, *bahn, *bedarf, *beleg, *belege, *bericht, *berichte, *bestand,
    *betrag, *beträge, *bilanz, *bild, *bilder, *blatt, *blick, *buch, *bücher, *dateien, *dauer, *dienst, *dienste,
    *dokumente, *druck, *eingang, *fach, *fahrt, *fahrten, *farbe, *farben, *filiale, *filialen, *filme, *flug, *flüge,
    *fotos, *fragen, *funktion, *funktionen, *gebiet, *gebiete, *gebühr, *gebühren, *geld, *gelder, *gerichte, *gerät,
    *geräte, *grafik, *gruppe, *gruppen, *größe, *größen, *guthaben, *hafen, *haus, *heft, *heiten, *hinweis,
    *hinweise, *hof, *häuser, *höfe, *ische, *ischer, *isches, *ismus, *ität, *itäten, *jahr, *kalender, *kanäle,
    *karten, *katalog, *keiten, *klasse, *klassen, *konten, *kosten, *kunde, *kurse, *küche, *leute, *lexikon, *lich,
    *liche, *licher, *liches, *linien, *magazin, *mappe, *marken, *markt, *mitglieder, *mittel, *modelle, *monat,
    *musik, *märkte, *möbel, *nachrichten, *nachweis, *nachweise, *netz, *nisse, *noten, *nummer, *nummern, *ologie,
    *ordner, *planer, *platz, *pläne, *plätze, *praxis, *preis, *preise, *produkte, *prognose, *programm, *prospekt,
    *prospekte, *protokoll, *punkte, *ratgeber, *raum, *rechner, *recht, *rechte, *reisen, *rezepte, *richtlinie,
    *richtlinien, *räume, *schaft, *schaften, *schau, *schein, *scheine, *schlüssel, *schrift, *schuhe, *schule,
    *schutz, *serien, *sorten, *spiegel, *spiele, *sprache, *statistik, *statistiken, *steuer, *strecke, *strecken,
    *stufe, *stufen, *stände, *tabelle, *tabellen, *tage, *tagebuch, *tarife, *technik, *temperatur, *termine, *thek,
    *themen, *tipps, *töne, *umsätze, *unterlagen, *urlaub, *verbrauch, *vergleich, *verkehr, *vertrag, *verträge,
    *verzeichnis, *volumen, *vorhersage, *vorlagen, *vorschau, *vorteile, *wege, *welt, *wert, *wetter, *woche, *zeit,
    *zeiten, *zentrale, *ziele, *zimmer, *zinsen, *zubehör, *zugang, *zugriff, *ärzte, *ablageort, *akkustand, *anlage,
    *anlagen, *bundesliga, *ergebnis, *ergebnisse, *ersatzteile, *feiertag, *finder, *füllstand, *haltestelle, *hilfe,
    *kontostand, *lieferstatus, *pflege, *punktestand, *sanalyse, *spielstand, *spieltag, *sstatus, *standort,
    *standorte, *stärke, *suche, *tankstelle, *verkehrslage, *vorlage, *waren, *werte, *wetterlage, *wohnort,
    *zählerstand, abend, abende, abendessen, abenteuer, abfahrt, abfall, abflug, abgelaufen*, abgeschlossen*, abreise,
    abschnitt, abschnitte, absender, absteigend, abteil, abwesend, abzeichen, abzüge, achtsamkeit, akku, aktie, aktien,
    aktiv, aktive, alarme, alkohol, allergene, allergien, alltag, alphabetisch, alt, alte, alter, ampel, anbieter,
    andere, anfahrt, anfänger, angeln, angesagt*, anhang, anhänge, ankunft, ankünfte, anleihen, anreise, anschluss,
    anschlüsse, anschrift, ansprechpartner, anteil, anteile, antrag, anträge, anzahl, anzeige, anzüge, apotheke,
    arbeit, arbeitgeber, arbeitnehmer, architektur, armband, atem, auf, aufenthalt*, aufgabe, aufnahmen, aufrufe,
    aufsteigend, aufzug, augen, auktionen, aus, ausbildung, ausdauer, ausflug, ausflüge, ausgabe, ausgewählt*, ausland,
    auslands*, aussehen, ausstehend*, auswahl, auswärts, auszeit, autobahn*, automat, automaten, automatisch*, autor,
    autoren, autos, außen, babys, backen, backwaren, bahnhof, bahnsteig, balkon, bankdaten, banken, bargeld,
    barrierefrei*, batterie, bau, baum, baumarkt, baustelle, baustellen, beamte, bedarf, befund, befunde, begriff,
    begriffe, behörde, behörden, bei, beilagen, beispiel, beispiele, bekannte, belletristik, benutzer*, benzin,
    berater, bereich, bereiche, berg, berge, beruf, berufe, bescheid, bescheide, beschwerden, besetzt, besitzer,
    besondere*, beste, besten, bester, bestes, besuch, besuche, besucher, betreff, betrieb, bett, betten, bettwäsche,
    bevorstehend*, bewerber, bezahlt, bezirk, bezirke, bier, bildschirm, biografie, biografien, blau, blitz, blitzer,
    blumen, blusen, blut, blutzucker, boden, bonusheft, boxen, branche, branchen, brief, briefe, briefkasten, brille,
    brillen, brot, brutto, brötchen, buchstaben, bund, bundesland, bundesländer, bundestag, busse, butter, bäckerei,
    bäder, börse, börsen, bühne, bürger*, büro, chancen, chemie, chronik, dach, damenmode, dank, dauerauftrag,
    daueraufträge, deckel, deko, dem, demnächst, den, des, deutsch, deutsche*, deutschland*, diagramm, diagramme,
    dienstag, dinge, direkt, dividende, dividenden, diät, doku, dokus, donnerstag, dorf, draußen, dringend, drinnen,
    drogerie, drucker, dunkel, dunkles, durchschnitt*, dusche, ebene, ebenen, echtzeit, ecke, ehrenamt, eier, eigene*,
    eigentum, eigentümer, ein, eine, einfach, eingang, eingehend*, einkauf, einkommen, einkäufe, einmalig*, einnahmen,
    einspruch, eintrag, eintritt, einträge, einzel*, eis, eishockey, elektro*, empfehlungen, energie, englisch, enkel,
    entdeckt, erdgas, ereignis*, erfolg, erfolge, erinnerungen, erlebnis*, erledigte, ernte, erste, erster, erwachsene,
    erweitert*, erzieher, etage, etappe, etappen, etiketten, europa, exklusiv*, experten, fakten, familie, familien*,
    farbe, fasten, fehler, fehlzeiten, feier, feiertage, feld, felder, fenster, ferien*, fernbedienung, fernsehen,
    fernseher, fernverkehr, festgeld, festnetz, feuer, feuerwehr, fieber, figuren, fingerabdruck, firma, firmen, fisch,
    flasche, flaschen, fleisch, flohmarkt, fluss, fläche, folge 0, fonds, formel, formeln, formular, formulare,
    fortgeschritten*, fortschritt*, frankreich, französisch, frau, frauen, frei, freibetrag, freie, freigaben, freitag,
    freizeit*, fremdwährung, frisch*, friseur, frist, fristen, früher, frühling, frühstück, fundbüro, funk, futter,
    fußball, fußgänger, fächer, fähre, fähren, fälle, fällig*, führerschein, ganz, ganze, garantie, garten, gastgeber,
    gebet, gebote, gebraucht*, gebucht*, geburt, geburtstag*, gebäude, gedanken, gedichte, gefahren, geflügel, gefühle,
    gegenstände, gegner, gehalt, geheim, gehälter, gelb, geldautomat*, gelesen, gemeinde, gemeinsam*, gemerkt*, gemüse,
    genuss, geplant*, gepäck, gerade, gericht, gesamt*, geschenk, geschenke, geschichte, geschichten, geschlecht,
    geschlossen, geschmack, geschäft, geschäfte, gesetz, gesetze, gesicht, gespräch, gespräche, gesund*, geteilt*,
    getreide, getränke, gewerbe, gewicht, gewinn, gewinne, gewinner, gewinnspiele, gewitter, gewürze, geöffnet, glas,
    glasfaser, glaube, gleis, gleise, glossar, glück, grenze, grenzen, grillen, groß, große, großer, grund, grundlagen,
    grundriss, grundstück, grundstücke, grün, gute, gäste, gültig*, günstig*, gürtel, haar, haare, haftpflicht,
    halbzeit, halle, haltestellen, handball, handel, handschuhe, handwerk*, handy, handys, haupt*, hausaufgaben,
    hausrat, haustier, haustiere, haut, heim, heimat, heimwerken, heizung, heizöl, helfer, hell, hemden, herbst,
    herkunft, hersteller, heruntergeladen*, herzfrequenz, heutige*, himmel, hinfahrt, hintergrund, hintergründe, hitze,
    hobbys, hoch, hochzeit, holz, horoskop, hosen, hund, hunde, hähnchen, händler, häufig*, höhe, höhepunkte, hörbuch,
    hörer, hörspiel, ideen, ihr, ihre, immobilie, immobilien, impfpass, inland, innen, insel, inseln, inserate,
    interessant*, italien, italienisch, jacken, jagd, jahres*, jugend, jugendliche, jungen, jährlich, kabel, kaffee,
    kalorien, kamin, kampagnen, kapital, kapitel, karriere, kartoffeln, kategorien, katze, katzen, kaution, keller,
    kennzahlen, kennzeichen, kerzen, kette, kfz, kilometer, kind, kinder*, kino, kirche, kissen, kita, klassik,
    klassiker, klausuren, kleider, klein, kleinanzeigen, kleine, klima, klingel, klinik, kliniken, kochen,
    kohlenhydrate, kollegen, kollektion, kollektionen, kolumne, kolumnen, komfort, kommend*, kompass, komponenten,
    komödie, komödien, konditionen, konferenz, konzert, konzerte, kopfhörer, kosmetik, kostenlos*, kraft, kraftstoff,
    krankenkasse, kredit, kredite, kreis, kreuzworträtsel, krieg, krimi, krimis, kritik, kritiken, krypto*, kräuter,
    kultur, kunst, kurs, kurz, kurze, kälte, käse, käufer, körper, kühlschrank, küste, ladestation*, ladesäule,
    ladesäulen, lage, lampe, lampen, landkreis, lastschrift, lastschriften, lauf, laufen, laufend*, laune,
    lautsprecher, lebenslauf, leder, lehre, lehrer, leicht, leichtathletik, leihwagen, leiste, leitfaden, lektion,
    lektionen, leser, letzte*, leuchten, licht, lichter, liebe, lieblings*, lied, lieder, liedtext, linie, literatur,
    live ticker, liveticker, lohn, lokal, lokale, lokales, lotto, luft, luftfeuchte, luxus, läden, länder, länge,
    läufe, mahlzeiten, makler, malen, mangel, mann, marktplatz, maschine, maschinen, mathe, mathematik, matratzen,
    maut, maße, medaillen, medien, medikament, medikamente, medizin, meer, meile, meilen, meilensteine, meist*, menge,
    mensa, menschen, menue, messe, messer, miete, mieter, mietwagen, mikrofon, milch, minuten, mitarbeiter*, mitfahrer,
    mittag, mittagessen, mitte, mittwoch, mobilfunk, modell, moderatoren, momente, monatlich, mond, montag, motorrad,
    motorräder, museen, muskeln, muster, mutter, mädchen, mängel, männer, mäntel, märchen, müll, münzen, nach, nachbar,
    nachbarn, nachhaltig*, nachmittag, nachname, nacht, nachtisch, nahverkehr, namen, natur, nebel, netto, netzwerk,
    netzwerke, niederschlag, niedrig, niveau, nord, norden, notaufnahme, notfall*, nudeln, nutzer*, nächste*, nächte,
    nägel, nüsse, nützlich*, oben, oberfläche, oberteile, objekt, objekte, obst, ofen, offen, offene, offiziell*, oper,
    optionen, ort, orte, ost, osten, ostern, paare, packstation*, paket, pakete, papier, papiere, parfüm, parkhaus,
    parkplatz, partei, parteien, passend*, passwörter, patienten, pauschal*, pausen, pendler, periode, personen, pfand,
    pfannen, pferde, pflanzen, pflicht, physik, pilze, pinnwand, plakate, polizei, porto, praktika, praktikum, privat,
    probleme, profi, projekt, projekte, prozent, prämie, prämien, puls, päckchen, quartal, quelle, rabatt, rabatte,
    rad, radfahren, rahmen, rasen, rauchmelder, rechts, redaktion, regal, regale, regel, regen, regenradar, regional*,
    regionen, reifen, reihe, reihen, reihenfolge, reis, reiten, rekorde, rendite, rennen, renten, reparatur,
    reparaturen, reserviert*, retouren, revier, richtig, ringe, risiko, rollläden, roman, romane, romantik, rubrik,
    rubriken, ruhe, runde, runden, rundfunk, räder, rätsel, röcke, rückblick, rücken, rückfahrt, rückgabe, rückgaben,
    sachbuch, sachen, saft, saison, salat, salate, salz, samstag, satellit, satz, schach, schaden, schalter, schatz,
    schauspieler, schicht, schichten, schiff, schilder, schlager, schlagzeilen, schliessen, schloss, schmerzen,
    schmuck, schnee, schnell, schnellste*, schnäppchen, schokolade, schrank, schreibwaren, schritt, schritte, schränke,
    schulden, schulen, schwarz, schweiz, schwer, schwerpunkt*, schwimmen, schäden, schüler, seen, sehenswert*, seiten,
    selbst, senioren, sensoren, sessel, sieger, sitz, sitze, skala, socken, sofort, sohn, sommer, sonder*, sonne,
    sonnen*, sonntag, sonstige*, sortiment, sozial*, spanien, spanisch, sparkasse, sparplan, sparpläne, spaß, speisen,
    sperrmüll, spezial*, spitzen, sportarten, sprecher, sprechstunde, sprit, sprüche, spur, spät, staat, stadion,
    stadt, stadtteil, stapel, stationen, stau, staus, steckbrief, steckdose, steckdosen, stellenangebote,
    stellenanzeigen, stempel, sterne, sternzeichen, stichwort, stil, stimme, stimmen, stoff, stoffe, storniert*,
    strand, straße, straßen, streik, strom, strände, studenten, studie, studien, studium, stunde, sturm, städte, stück,
    stühle, summe, suppe, suppen, symbole, symptome, szene, szenen, sänger, sätze, süd, süden, süßes, tabak, tafel,
    tages*, tanz, tanzen, tarif, tasche, taschen, tastatur, tasten, tee, teilnehmer, telefon, teppiche, tief,
    tiefkühl*, tier, tiere, tipp, tisch, tische, tochter, tore, torschützen, touren, tourismus, traum, treffer, treue*,
    trinken, turnier, turniere, typ, typen, täglich*, töpfe, tür, türen, türkisch, uebersicht, uhr, uhren, umfrage,
    umfragen, umgebung, umkreis, umstieg, umstiege, umwelt, umzug, unbekannt*, unbezahlt, unfall, unfälle, ungelesen*,
    uni, unser, unsere, unten, unterricht, unterwegs, unterwäsche, unwetter, urkunde, urteile, vater, vegetarisch,
    verbraucher, verbunden*, verein, vereine, verfügbar*, vergangen*, verkauf, verkauft*, verkäufe, verkäufer, verlag,
    verleih, verlust, verluste, vermieter, vermögen, verpasst*, verschiedenes, versicherte*, verspätet, verwandte*,
    viertel, vitamine, vokabeln, vollbild, vollzeit, vom, vor, vorbei, vorgang, vorgänge, vorherige*, vorname, vorrat,
    vorschlag, vorschläge, vorsorge, vorspeisen, vorteil, vögel, wagen, wahl, wahlen, wald, wand, wandern,
    waschmaschine, wasser, webseite, wechselkurs, wecker, weg, weihnachten, wein, weine, weiß, weltweit, werbung, werk,
    werke, werkstatt, werktag, wertpapier*, westen, wettbewerb, wettbewerbe, wichtig*, wiederkehrend*, windeln,
    wirkstoff, wochenende, wohnen, wolken, wort, wortschatz, wurst, wärme, wäsche, wöchentlich, wörter, wünsche, zahl,
    zeichen, zeile, zeitraum, zeitschriften, zelt, zentrum, zertifikat, zertifikate, zettel, zitat, zitate, zoll,
    zucker, zufall, zufällig*, zug, zugestellt, zukunft, zurueck, zusatz*, zuschauer, zuschuss, zustand, zutaten,
    zweck, zyklus, zähler, zähne, züge, ähnlich*, älteste*, ärzte, öl, österreich, über, überblick, übrige*, raten,
    rente, teilzeit,
    (suche|navigation|route|video|wiedergabe|spiel|tour|rundgang|tutorial|lektion|quiz|übung|kurs|training|timer|chat|vergleich|scan|demo|vorschau|diashow|app|kamera) (starten|beenden),
    (vollbild|vollbildmodus|bearbeitung|auswahl) (beenden|verlassen), *anteil, *assistent, *berater, *chronik,
    *details, *diagramm, *ennzahlen, *fenster, *forum, *galerie, *garten, *info, *infos, *innzahlen, *kontoarten,
    *kurve, *lanalyse, *leiste, *menü, *nanalyse, *ottozahlen, *paket, *pakete, *quoten, *rabatt, *radar, *ranking,
    *regeln, *tanalyse, *tarif, *ticker, *umsatz, *verkaufszahlen, *versandarten, *zahlungsarten, *zanalyse, angesehen,
    ausklappen, besucht, deutsche post, drucken, erweitern, follower, gehört, gesehen, gespielt, gesucht, maximieren,
    minimieren, navigieren, pfeil, reduzieren, richtung, vergrößern, verkleinern, verwendet, vorlesen, vorspulen,
    wiederholung, zentrieren, zoomen, zuklappen, zurückspulen, üben, *dticket, *enlimit, *enmanager, *enportal,
    *enservice, *enshop, *erservice, *incode, *narchiv, *nprofil, *nticket, *rprofil, *sarchiv, *sbonus, *scode,
    *slimit, *smanager, *spartner, *sportal, *sprofil, *sservice, *sticket, *ablauf, *akku, *aktien, *antrag, *anträge,
    *auftrag, *aufträge, *bescheid, *bescheide, *bons, *breite, *brief, *briefe, *brot, *bäume, *ebene, *einheit,
    *einnahmen, *faktor, *favoriten, *fehler, *fleisch, *fläche, *formular, *formulare, *frauen, *frei, *freunde,
    *freundlich, *frist, *fristen, *fälle, *gehalt, *gemüse, *geschichte, *geschichten, *geschäft, *geschäfte, *gesetz,
    *getränke, *gewicht, *gewinn, *gewinne, *gänge, *haft, *halle, *heizkörper, *hilfen, *hosen, *höhe, *ideen,
    *jacken, *kategorien, *kinder, *kleidung, *kredite, *kuchen, *kultur, *kunst, *kurs, *käufe, *lehrer, *licht,
    *lieder, *lohn, *loses, *länder, *länge, *menge, *männer, *nbon, *nwege, *nzeichen, *pflicht, *phasen, *politik,
    *protokolle, *prämie, *prämien, *puls, *radwege, *rassen, *rechnungen, *reihe, *routen, *runde, *rzeichen, *salat,
    *sammlung, *sart, *satz, *sbox, *schaden, *schmuck, *schäden, *schüler, *speisen, *spieler, *spielzeug, *stadt,
    *stoff, *stoffe, *straße, *städte, *summe, *suppe, *swege, *szeichen, *sätze, *tafel, *taschen, *tiefe, *tiere,
    *tionen, *titel, *touren, *trainer, *uhren, *verlust, *vermögen, *voll, *wahl, *wasser, *weite, *werk, *werke,
    *wort, *wörter, *zentrum, *zeug, *zug, *züge, *übung, archivierte, exposé, freigegeben, gesperrte, geteilte,
    lesezeichen, markierte, *ftimer, *gsmode, *ngang, *nkredit, *nmode, *nname, *notfall, *npost, *ntimer, *radtour,
    *rgang, *rmode, *rname, *rnamen, *salarm, *salarme, *sfall, *skredit, *sname, *srente, *srisiko, *sroute, *ssystem,
    *stest, *stour, *tgang, mailbox, postbox, *alben, *album, *anbieter, *kürzel, *zettel, *zähler, alten, altes,
    eingetroffen, pflichten, (fenster|dialog|popup) schließen,
    vor (0|einer|einem|wenigen|etwa 0) (sekunde|sekunden|minute|minuten|stunde|stunden|tag|tagen|woche|wochen|monat|monaten|jahr|jahren|min|std),
    gerade eben, (erstellt|geändert|aktualisiert|veröffentlicht|bearbeitet|eingereicht|geschlossen) (am|von),
    zuletzt (geändert|aktualisiert|bearbeitet), mir zugewiesen, links auf diese seite, letzte änderungen,
    zufällige seite, permanenter link, haftungsausschluss, *datum, *logbuch, *verwaltung, *felder, *seiten, *typen,
    beobachtungsliste, beobachter, sperrungen, versionsgeschichte, versionen, quelltext, diskussion, namensraum,
    namensräume, weiterleitungen, tickets, unteraufgaben, zuständiger, bearbeiter, priorität, berechtigungen,
    erweiterungen, module, schlagwörter, taxonomie, änderungen, aktionen, werkzeuge, interessenten, verkaufschancen,
    lieferanten, lager, buchhaltung, stammdaten, angebote, aufwand, zeiterfassung, arbeitsabläufe, zweige, wartung,
    umbenennen, konfigurieren, editieren, (sperr|lösch|verschiebungs|import) logbuch
  navigation: zurück, zurueck, pfeil, menü, menue, reiter, startseite, suche, einstellungen
  icon_name: ^(bild|symbol|schaltfläche|grafik)$
  password_field: ^(neues|) (passwort|kennwort) (wiederholen|bestätigen|)$

system:
  loading: ^wird geladen$, ^lädt$, ^bitte warten$, ^einen moment (bitte|)$
  seconds: 0 (sek|sekunde|sekunden)
  grant: ^zulassen$, ^erlauben$, ^(bei|während der) nutzung der app$
  deny: ^ablehnen$, ^verweigern$, ^nicht (zulassen|erlauben)$
  install: ^installieren$
  continue_install: ^installation fortsetzen$, ^weiter installieren$
  install_warning: trotzdem installieren, (unsichere|schädliche) app, app (wurde|) blockiert
  do_not_send: ^nicht senden$
  uninstall: ^deinstallieren$
  buy: ^(jetzt|) kaufen$
  cancel: ^abbrechen$
  cancel_download: ^(diesen|) download abbrechen$
  downloading: ^ausstehend$, ^wird (heruntergeladen|installiert)$, ^warten auf
  skip: ^überspringen$, ^(jetzt nicht|nicht jetzt)$, ^nein danke$
  account_setup: ^(kontoeinrichtung|einrichtung des kontos) abschließen$
  payment_option: zahlungsoption*, zahlungsmethode*, kreditkarte, debitkarte, code einlösen
  store_section: >-
    ^(über diese|info zu dieser) app$, ^über dieses spiel$, ^neuigkeiten$, ^datensicherheit$, ^gesponsert$, ^anzeige$,
    ^anzeigen$, ^vorschläge für dich$, ^ähnliche (apps|spiele)$, ^mehr von
  no_space: nicht (genügend|genug) speicher*, ^speicherplatz freigeben$
  wrong_country: in (deinem|ihrem) land nicht verfügbar
  incompatible: gerät … nicht kompatibel, für (dein|ihr) gerät nicht verfügbar
  not_found: (artikel|element) (wurde|) nicht gefunden
  offline: ^du bist offline$, ^keine internetverbindung$
  authentication: authentifizierung (ist|) erforderlich

phrases:
  search_term: der
  postcode: "10115"
  city: Berlin
  name: Beispiel
