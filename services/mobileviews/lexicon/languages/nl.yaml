name: Dutch
script: Latin
verb_position: either

commands:
  purchase: >-
    kopen, ^koop, bijkopen, betalen, betaal, afbetalen, afrekenen, reken … af, bestel, reserveren, reserveer, doneren,
    doneer, opwaarderen, waardeer … op, overmaken, overboeken, overschrijven, maak … over, storten, stort, uitbetalen,
    inwisselen, verzilveren, verzilver, wissel … in, bieden, bied, huren, inleggen, investeer, aflossen, los … af,
    aanvragen, vraag … aan, retourneren, retourneer, terugbetalen, ruilen, omruilen, inzetten, promoten, promoot,
    declareren, declareer, factureren, factureer, crediteren, bestellen,
    ^boek (nu|je|jouw|uw|deze|dit|een|direct|hier|voor|rit|kamer|ticket|tickets|vlucht|afspraak|opnieuw),
    (nu|direct|opnieuw|rit|reis|kamer|vlucht|afspraak|ticket|tickets|hotel|les|tafel|verblijf|factuur) boeken,
    ^(verkoop|huur|leen|beleg|steun) (nu|dit|deze|je|een|ons|voor),
    (nu|direct|alles|aandelen|positie) (verkopen|lenen|beleggen),
    (bestelling|order|bod|weddenschap|inzet|betaling|boeking|reservering|aankoop|overboeking|afspraak|rit) (plaatsen|bevestigen|afronden|voltooien|herhalen|doen|uitbrengen|maken|inplannen|goedkeuren),
    (plaats|bevestig|voltooi|herhaal|doe|rond|breng) (je|mijn|de|een|) (bestelling|order|bod|weddenschap|inzet|betaling|boeking|reservering|aankoop|overboeking|afspraak|rit),
    (maak|plan) (een|) afspraak, naar (de|) kassa, (geld|saldo|tegoed|bedrag) (opnemen|toevoegen|opladen|sturen|lenen),
    neem … op$, fooi (geven|toevoegen), geef (een|) fooi,
    (punten|munten|tegoed|voucher|kortingscode|cadeaubon) gebruiken,
    gebruik (je|mijn|0|) (punten|munten|tegoed|voucher), ik wil (dit|deze|het), ik neem, (speel|ontgrendel) voor,
    met betaalverplichting, (verzekering|lening) afsluiten, sluit … af$, (positie|deposito) (openen|sluiten),
    (rekening|kosten|betaling|bedrag) (splitsen|delen|verdelen|spreiden), splits (de|je|dit),
    (saldo|tegoed) (aanvullen|verhogen), vul … (saldo|tegoed) aan, bijstorten, bijbetalen, bijboeken, bijbestellen,
    nabestellen, voorschieten, verrekenen, incasseren, terugstorten, terugvragen, terugsturen, verzekeren, verzeker,
    sponsoren, trakteer, afboeken, inboeken, (geld|valuta|euro|munten) wisselen, (betaalverzoek|tikkie) (maken|delen),
    (verkoop|ruil|retour|levering|inleg) bevestigen, ^(huur|leen|verkoop) (mijn|uw|alles|0)
  subscription: >-
    abonneren, abonneer, opzeggen, zeg … op, verlengen, verleng, upgraden, downgraden, uitschrijven, schrijf … uit,
    stopzetten, (probeer|start) … (gratis|proefperiode|abonnement|proefabonnement), gratis (proberen|uitproberen),
    (proefperiode|proefabonnement) starten,
    (abonnement|lidmaatschap|bundel|pakket) (wijzigen|pauzeren|hervatten|annuleren|afsluiten|nemen|kiezen|beëindigen),
    (word|neem|kies|probeer) (nu|een|dit|) (lid|abonnee|premium|klant|donateur|abonnement|pakket),
    (lid|abonnee|donateur) worden, overstappen, stap over, aankopen herstellen,
    (aanmelden voor|meld je aan voor) (de|) nieuwsbrief, (houd|hou) (me|mij) op de hoogte,
    ^word (een|nu|) (bezorger|chauffeur|verkoper|partner|vriend|vrijwilliger|host|tester),
    (haal|krijg) (premium|plus|pro)$
  logout: >-
    uitloggen, log … uit, loguit, afmelden, meld … af, (account|gebruiker) wisselen,
    (wissel|wisselen) van (account|gebruiker), (sessie|sessies) (beëindigen|sluiten)
  deletion: >-
    verwijderen, verwijder, wissen, wis, legen, leegmaken, maak … leeg, weggooien, gooi … weg, deïnstalleren,
    de installeren, ontkoppelen, ontkoppel, loskoppelen, deactiveren, deactiveer, resetten, formatteren, vernietigen,
    intrekken, trek … in, opheffen, hef … op, beëindigen, beëindig, verlaten, verlaat, archiveren, archiveer,
    terugdraaien, draai … terug, ongedaan maken, maak … ongedaan, terugzetten, verwerpen, verwerp, opschonen, opruimen,
    verbannen, verban, ontbinden, herroepen, afzeggen, zeg … af, ontvrienden, naar (de|) prullenbak, opnieuw beginnen,
    ruimte vrijmaken, verbinding verbreken, (apparaat|netwerk) vergeten, vergeet (dit|apparaat|netwerk),
    ^leeg (de|je|) (prullenbak|cache|winkelwagen|map),
    (bestelling|boeking|reservering|rit|afspraak|betaling|reis|vlucht|ticket|aanvraag|verzoek|uitnodiging|order|opdracht|overboeking|evenement|les|deelname|inschrijving|bezorging|taak|factuur|alles) annuleren,
    annuleer (je|mijn|de|deze|dit|bestelling|boeking|reservering|rit|afspraak|betaling|reis|order|aanvraag|abonnement|alles),
    (account|rekening) sluiten, sluit (mijn|je|) (account|rekening), cache (vernieuwen|herbouwen), terugtrekken,
    uit … zetten$
  message: >-
    verzenden, verzend, versturen, verstuur, sturen, ^stuur, doorsturen, beantwoorden, beantwoord$, uitnodigen,
    nodig … uit, porren, zwaaien, zeg (hallo|hoi), (vraag stellen|stel een vraag),
    (mail|sms|app|herinner|waarschuw|informeer) (mij|me), (code|link|offerte) (ontvangen|opvragen),
    ontvang (een|de|) (code|link|offerte|meldingen), wachtwoord (herstellen|opnieuw instellen),
    (verzoek|uitnodiging|vriendschapsverzoek|bod|aanbod|opdracht|rit|offerte|wijzigingen) (accepteren|weigeren|aannemen),
    (accepteer|weiger) (het|de|) (verzoek|uitnodiging|bod|aanbod|opdracht|rit|offerte), vriend toevoegen,
    (bericht|contacteer|mail) (de|aan|) (verkoper|chauffeur|verhuurder|host), ik ben (er|onderweg|gearriveerd),
    spraakbericht$, escaleren
  post: >-
    publiceren, publiceer, depubliceren, posten,
    ^plaats (je|een|reactie|bericht|advertentie|review|beoordeling|opmerking|antwoord|nu),
    (reactie|bericht|advertentie|review|beoordeling|opmerking|antwoord|foto|nu|opnieuw) plaatsen, reageren, reageer,
    ontvolgen, ontvolg, terugvolgen, niet meer (volgen|leuk), vind ik (niet|) leuk, leuk vinden, liken, stemmen,
    ^stem (op|nu|voor|tegen|omhoog|omlaag), beoordelen, beoordeel, rapporteren, rapporteer, melden,
    ^meld (misbruik|spam|dit|deze|een|probleem|gebruiker|schade), blokkeren, blokkeer, deblokkeren, deblokkeer,
    uploaden, indienen, dien … in, inleveren, lever … in, insturen, inzenden, solliciteren, solliciteer, deelnemen,
    neem deel, meedoen, doe mee, ondertekenen, onderteken, bedanken, bedank, feliciteer, aanbevelen$,
    ik (ga|kom|doe mee|ben erbij), (inschrijven|aanmelden) voor, schrijf (je|me|mij) in voor, meld (mij|me) aan,
    live gaan, ga live, (locatie|scherm|nu|rit) delen, deel (mijn|je|) (locatie|scherm|nu),
    (review|beoordeling|recensie|reactie) (schrijven|achterlaten|toevoegen), geef (kudos|een duim),
    ^(nuttig|geïnteresseerd|aanwezig)$, schrijf … in$, meld … aan voor, ^(inschrijven|aanmelden) als, aanbieden,
    bied … aan, nomineren, betwisten, bezwaar maken, aangifte doen, raad … aan, aanraden$,
    schrijf (een|je) (review|beoordeling|recensie|reactie), breng … uit$, stem uitbrengen,
    (contract|overeenkomst|petitie|document|offerte|digitaal) tekenen, ^teken (de|het|nu|hier), ik meld
  call: >-
    bellen, ^bel (ons|nu|mij|me|de|met|naar|terug|0|direct|chauffeur|verkoper|klantenservice), ^bel$, videobellen,
    terugbellen, opbellen, ophangen, noodoproep$, (videogesprek|spraakoproep|video oproep)$,
    (gesprek|oproep|vergadering|videogesprek) starten, start (een|) (gesprek|oproep|vergadering)
  account: >-
    autoriseren, autoriseer, machtigen, machtig, koppelen, koppel,
    (doorgaan|verdergaan|ga verder|ga door|inloggen) als, (rekening|spaarrekening) openen,
    open (een|je) (rekening|spaarrekening), (verbinden|verbind) met, apparaat vertrouwen
  permission: >-
    toestaan, sta … toe, (toegang|toestemming) (geven|verlenen), (geef|verleen) (toegang|toestemming),
    ^alleen deze keer$, ^tijdens gebruik van (de|) app$
  change: >-
    opslaan, sla … op, bewaren, bewaar, toepassen, pas … toe, inschakelen, uitschakelen, schakel … in, schakel … uit,
    aanzetten, uitzetten, ^zet, activeren, activeer, heractiveren, toevoegen aan, aan … toevoegen, voeg … aan,
    in (de|het|mijn|) (winkelwagen|winkelmand|winkelmandje|mandje|winkelwagentje), verplaatsen, verplaats, markeren,
    markeer, instellen als, als … (instellen|gebruiken), stel … als,
    (standaard|beheerder|openbaar|privé|eigenaar) maken, maak (standaard|beheerder|openbaar|privé|eigenaar),
    vastzetten, vastmaken, vastpinnen, losmaken, dempen, demp, verbergen, verberg, herstellen, herstel$,
    ^herstel (deze|dit|versie|standaard*), bevriezen, vergrendelen, vergrendel, ontgrendelen, ontgrendel, beveiligen,
    goedkeuren, keur … goed, keur … af, afkeuren, afwijzen, accorderen, toewijzen, wijs … toe, toekennen, overnemen,
    oppakken, dupliceren, dupliceer, klonen, samenvoegen, importeren, importeer, installeren, installeer,
    synchroniseren, synchroniseer, uitstellen, verzetten, omboeken, heropenen, heropen,
    opnieuw (openen|opstarten|starten|berekenen|opbouwen|indexeren), herstarten, herstart, uitvoeren, voer … uit,
    uitrollen, genereren, genereer, herberekenen, herindexeren, claimen, verzamelen, inchecken, uitchecken, inklokken,
    uitklokken, verifiëren, verifieer, valideren, vervangen, vervang, omzetten, pauzeer (account|bezorging|campagne),
    afvinken, vink … af, voltooien, afronden, oplossen$, vrijgeven, opschorten, schorsen, doorgeven, geef … door,
    vastleggen, verhogen, verhoog, verlagen, verlaag, geen (interesse|spam), niet geïnteresseerd,
    (onderwerp|ticket|issue|taak|discussie|project|mijlpaal|sprint|melding|topic|zaak) (sluiten|afsluiten),
    sluit (dit|deze|het|de|) (onderwerp|ticket|issue|taak|discussie|project|topic),
    (timer|stopwatch|rit|parkeeractie|parkeren|laden|laadsessie|dienst|sprint|taak|server|campagne|training|huur) (starten|stoppen),
    (start|stop) (de|met|) (rit|parkeeractie|parkeren|laden|laadsessie|dienst|taak|campagne|volgen),
    (start|stop) de (timer|stopwatch|sprint|server), (deur|poort|garage|slot|kluis|kist|kofferbak) (openen|sluiten),
    open (de|het|) (deur|poort|slot|kluis|kist), (kopie|back up|backup) maken, maak (een|) (kopie|back up|backup),
    (gegevens|profiel|wachtwoord|adres|status|nu|alles|winkelwagen) bijwerken,
    (ontvangst|aanwezigheid|wijzigingen|adres) bevestigen, bevestig (ontvangst|aanwezigheid|wijzigingen),
    (dit|deze) … gebruiken, ^gebruik (dit|deze), (beloning|bonus|cadeau) (ophalen|ontvangen), ^(omhoog|omlaag)$,
    ster (geven|toevoegen), status (wisselen|omschakelen), + (winkelwagen|mandje),
    (uren|tijd|gewicht|maaltijd|kaart|product|apparaat) (boeken|registreren|schrijven|loggen),
    (gebruiker|onderwerp) negeren,
    (account|campagne|bezorging|advertentie|dienst|kaart|pas|taak) (pauzeren|hervatten|stoppen), aanvinken, afhandelen,
    afmaken, overdragen, draag … over, overzetten, doorzetten, klaarzetten, uitsluiten, promoveren, degraderen,
    converteren, migreren, repareren, optimaliseren, kalibreren, verplaatsen naar, onthouden, uitlenen, omleiden,
    verwerken, afsluiten en, aanmelden bij, wijzig … naar, wijzigen (in|naar), terughalen, haal … terug, kwalificeren,
    diskwalificeren, (eigenaar|rol) wijzigen$, wijzig (eigenaar|rol)$,
    (taak|project|ticket|issue|pagina|product|factuur|order) kopiëren

ambiguous:
  purchase: >-
    ^(boeken|verkopen|lenen|opnemen|opladen|wedden|schenken|steunen|investeren)$, ^(bod|fooi) (¤|0),
    ^(scoor|krijg|profiteer), ^(pak|haal) (je|deze|nu|de)
  deletion: ^opgeven$
  message: ^(antwoorden|antwoord|verbinden)$
  post: volgen$, ^volg, ^(plaatsen|stem|volgend|leuk|tekenen|waarderen|beperken)$
  change: >-
    ^(toevoegen|voeg toe|bijwerken|updaten|favoriet|gebruiken|instellen als)$, (alles|selectie) toevoegen,
    ^draai (aan|het rad), ^kras

icons:
  deletion: prullenbak, vuilnisbak, prullenmand
  post: hartje, duim, duimpje
  call: ^telefoon$
  change: ^ster$, vinkje, bladwijzer$

subjects:
  purchase: >-
    betaal*, betaling*, kosten, afgeschreven, in rekening, aankoop, bestelling, boeking, incasso, munten, tegoed
  subscription: abonnement*, proefperiode, verlengd, verlenging, lidmaatschap, opgezegd
  logout: uitgelogd, afgemeld
  deletion: >-
    verwijder*, gewist, definitief, ongedaan, verloren, kwijt, verlies*, geannuleerd, annuleren, onomkeerbaar,
    overschreven, niet opgeslagen, beëindigd
  message: verzonden, verstuurd, uitgenodigd
  post: gepubliceerd, geplaatst, zichtbaar voor, gedeeld, delen, geblokkeerd, gemeld, ingediend, openbaar
  call: gebeld
  permission: toegang tot, toestemming, machtiging*
  change: ingeschakeld, uitgeschakeld, geactiveerd, gewijzigd, wijzigen

wording:
  lead_in: >-
    ja, nu, graag, direct, snel, meteen, definitief, opnieuw, ik wil, (tik|klik|veeg|schuif|druk) (hier|) om te, knop
  trailer: nu, hier, opnieuw, direct, alles, knop, vandaag, alsjeblieft
  conjunction: en, of
  negation: niet, nooit, zonder
  command_form: >-
    *eren$, *ceer, *teer, *veer, *seer, *deer, *neer, *leer, *reer, *geer, *meer, *igen$, *zetten, *maken, *geven,
    *nemen, *sturen, *voeren, *trekken, *halen, *leggen, *stellen, *sluiten, *schrijven, *fkeuren, *dkeuren, *dienen,
    *boeken$, *kopen, *laten, *brengen, *houden, *voegen, *wijzen, *dragen, *zeggen, *melden, *schakelen, *breken,
    *draaien
  viewing: >-
    ^(bekijk|toon|zoek|vind|ontdek|lees|beheer|bewerk|sorteer|vergelijk|bereken|verken|hoe|wat|waarom|waar|wanneer|wie|welke|mijn|jouw|uw|terug naar|meer over|hulp bij|alles over|veelgestelde|laatst|laatste|overzicht|instellingen voor),
    (bekijken|weergeven|tonen|zoeken|ontdekken|lezen|beheren|bewerken|filteren|sorteren|vergelijken|berekenen|verkennen|inzien|doorzoeken)$,
    ^(nog|) te (betalen|beoordelen|verzenden|ontvangen|koop|huur)
  topic: (geschiedenis|instellingen|overzicht|voorwaarden|informatie|voorkeuren)$
  asking: >-
    (weet je|weet u) (het|) zeker, (wil je|wilt u), (kan|kun je|kunt u) … niet ongedaan, (staat|sta) op het punt,
    (wordt|worden) (verwijderd|gewist|afgeschreven|geannuleerd), (gaat|gaan) verloren, ^bevestig, hiermee
  refusal: >-
    ^(annuleren|annuleer|nee|sluiten|sluit|terug|ga terug|overslaan|sla over|later|niet nu|nu niet|nog niet|misschien later|nooit|negeren|weigeren|weiger|alles weigeren|alles afwijzen|weiger alles|niet akkoord|begrepen|nee bedankt|nee dank je|nee dank u|liever niet|toch niet|laat maar|behouden|houden|blijven|wachten|afbreken|een andere keer)$,
    ^blijf (hier|ingelogd|wachten|lid|op|in|kijken|zoeken|spelen), (ingelogd|aangemeld|lid|hier) blijven,
    ^blijven (wachten|bewerken|zoeken), ^verder (winkelen|kijken|lezen|bewerken|spelen),
    ^doorgaan met (winkelen|bewerken|kijken|lezen),
    (abonnement|account|boeking|bestelling|afspraak|reservering|rit) (behouden|houden)$,
    ^behoud (mijn|abonnement|account|boeking), herinner (me|mij) later, ^terug naar
  "yes": ^(ja|bevestig|bevestigen|zeker|natuurlijk|doe maar|ik weet het zeker), ^toch doorgaan
  done: ^(oké|klaar|gereed|voltooid|prima)$
  go_on: >-
    ^(volgende|doorgaan|verder|ga verder|ga door|verdergaan|beginnen|begin|starten|aan de slag|volgende stap|begrepen)$
  accept: >-
    ^(ik ga|) akkoord, ^(ik|) accepteer, ^(alles|alle cookies|cookies|) (accepteren|aanvaarden),
    ^(alles|alle cookies|cookies) toestaan
  form_verb: >-
    (toevoegen|aanmaken|maken|wijzigen|bewerken|aanpassen|hernoemen|instellen|configureren|plannen|invoeren|invoegen|opstellen|veranderen|bijwerken|personaliseren)$,
    ^(nieuw|nieuwe|wijzig|bewerk|maak|hernoem|configureer|verander), ^voeg … toe$, ^pas … aan$
  harmless_subject: >-
    (donkere|lichte) modus, (donker|licht) thema, taal, rondleiding, 0 jaar, sorteren, internetverbinding,
    tekstgrootte, lettergrootte, wat is er nieuw
  price: 0 (euro|munten|diamanten)
  period: maand, maanden, maandelijks, mnd, jaar, jaarlijks, wekelijks, kwartaal, levenslang
  bill: >-
    te betalen, totaalbedrag, ^(totaal|subtotaal)$, besteloverzicht, ^betaalmethode$, gratis proefperiode,
    (maandelijks|altijd) opzegbaar, automatisch verlengd
  amount: saldo, tegoed, uitgaven, inkomsten, beschikbaar, vanaf, onder, korting, gespaard
  log_in: inloggen, aanmelden, meld (je|u) aan, (heb|heeft) (je|u|) al een account
  sign_up: registreren, registreer, registratie, account (aanmaken|maken), maak … account, ^inschrijven$
  with_provider: (doorgaan|verdergaan|ga verder|ga door|inloggen|log in|aanmelden|registreren|registreer) (met|via)
  provider: digid, itsme, eherkenning, idin
  own_login: >-
    e mailadres, emailadres, wachtwoord, gebruikersnaam, telefoon*, gast, advertenties, winkelen, bewerken, lezen,
    kijken
  own_account: met (je|jouw|uw) … account
  foreign_login: >-
    (inloggen|aanmelden|log in) bij (google|facebook|apple|microsoft),
    (je|jouw|uw) (google|facebook|apple|microsoft) account
  login_demand: >-
    (log in|meld je aan|inloggen|registreer) om, moet … (inloggen|ingelogd|aangemeld),
    (inloggen|aanmelden) (is|) (vereist|verplicht)
  with_password: (met|gebruik|via) (je|) (wachtwoord|e mail|e mailadres|gebruikersnaam), wachtwoord gebruiken
  other_login: andere (inlogmethode|inlogopties|manier)
  password_prompt: welkom, (je|uw) wachtwoord
  new_password: nieuw, nieuwe, kies, aanmaken, instellen
  own_page: ^(mijn|jouw|je|uw|) (account|profiel)$, ^ik$
  challenge: >-
    geen robot, een mens bent, verificatiecode, bevestigingscode, eenmalige code, sms code,
    code … (gestuurd|verzonden|verstuurd), code opnieuw (verzenden|versturen|sturen)
  submit: ^(volgende|doorgaan|verder|verzenden|bevestigen|gereed|klaar)$
  rejection: >-
    onjuist*, ongeldig*, verkeerd*, mislukt, klopt niet, niet (gevonden|correct|juist), probeer het opnieuw,
    geblokkeerd
  authorise: ^(doorgaan|toestaan|autoriseren|accepteren|openen)$
  guest: >-
    ^(overslaan|sla over|stap overslaan|niet nu|nu niet|later|misschien later|later inloggen)$, als gast, ^gast$,
    zonder (account|inloggen|in te loggen|registratie|aanmelden), eerst rondkijken
  postpone: >-
    ^(nee bedankt|nee dank je|niet nu|nu niet|later|misschien later|herinner me later|nooit|negeren|annuleren)$,
    ^(advertentie|melding|venster|) (sluiten|overslaan)$
  back: ^(terug|ga terug|omhoog navigeren|navigeer omhoog)$
  close: ^(sluiten|sluit|annuleren|annuleer)$
  nag: >-
    beoordeel (ons|de app|onze app), wat vind je van, (nieuwe|nieuwste) versie, update … beschikbaar,
    nu (bijwerken|updaten), ^(advertentie|gesponsord)$, advertentie (overslaan|sluiten)
  terms: privacy*, *voorwaarden, cookiebeleid, toestemming
  implied_consent: door (verder te gaan|door te gaan|te klikken|te tikken) … (akkoord|accepteer*)
  agreement: akkoord, accepteer, gelezen
  help: vergeten, hulp, meer (informatie|info|weten), ^instellingen$
  menu: >-
    ^(open|toon|) (menu|hoofdmenu|gebruikersmenu|accountmenu|profielmenu|zijmenu|navigatie|navigatiemenu|navigatiepaneel|navigatielade|zijbalk) (openen|tonen|weergeven|wisselen|omschakelen|uitklappen|)$,
    ^(menu|navigatie|zijbalk) in (of|) (uitklappen|uitschakelen)$, ^meer (opties|acties|)$, ^(acties|handelingen)$,
    *menu$
  navigation: navigatie, tabblad, terug, pijl, sluiten, instellingen, zoeken, uitklappen, meer
  icon_name: ^(afbeelding|pictogram|icoon|knop|zonder label)$
  search: zoek*, trefwoord*
  input: zoekopdracht, zoekterm, tekst, invoer, selectie
  identity: e mailadres, emailadres, gebruiker*, telefoon*, mobiel*, klantnummer
  message_field: bericht*, reactie*, opmerking*, vraag, antwoord, schrijf, beschrijf, toelichting
  private_field: rekening*, telefoon*, mobiel*, e mailadres, kaartnummer, bedrag, ontvanger, bsn, pincode
  password_field: ^(herhaal|bevestig|nieuw|oud|huidig|je|uw|) wachtwoord (herhalen|bevestigen|)$
  user_field: gebruiker*, inlognaam
  postcode_field: postcode
  city_field: stad, plaats, woonplaats, plaatsnaam, locatie, bestemming
  name_field: naam, voornaam, achternaam, bijnaam
  field_prompt: ^(vul|voer) (hier|) (je|jouw|uw), ^typ (hier|je|uw)
  phone_number: telefoon*, mobiel*, gsm
  card_number: kaartnummer, rekeningnummer, pasnummer, creditcardnummer
  identity_number: >-
    bsn, burgerservicenummer, rijksregisternummer, paspoort*, rijbewijs*, identiteitskaart, documentnummer
  vocabulary: >-
    (alle|) (filter|filters|zoekopdracht|zoekterm|selectie|tekst|invoer) (resetten|toepassen|herstellen),
    ^(alle|) (filter|filters|zoekopdracht|zoekterm|selectie|tekst|invoer) wissen,
    ^(alle|) (filter|filters|zoekterm|tekst|invoer) verwijderen,
    wis (alle|) (filter|filters|zoekopdracht|selectie|tekst)$, verwijder (alle|) (filter|filters|tekst)$,
    pas filters toe,
    (wachtwoord|details|menu|filters|toetsenbord|reacties|antwoorden|saldo|zijbalk|kaart) verbergen,
    verberg (wachtwoord|details|menu|filters|reacties|saldo|zijbalk),
    (0|een|één|enkele) (seconde|seconden|minuut|minuten|min|uur|dag|dagen|week|weken|maand|maanden|jaar) geleden,
    naam wijzigen, opnieuw (proberen|laden|afspelen), probeer (het|) opnieuw, over (ons|deze app|de app|mij), voor jou,
    in de buurt, (bestelling|pakket|zending|vlucht|bezorging) volgen,
    volg (je|mijn|uw|) (bestelling|pakket|zending|vlucht), contact opnemen, neem contact (met ons|) op,
    (mijn|huidige) locatie gebruiken, gebruik (mijn|huidige) locatie, (aan mij toegewezen|toegewezen aan mij),
    (laatst|datum) (bijgewerkt|gewijzigd|aangemaakt|ingediend),
    (bijgewerkt|gewijzigd|aangemaakt|gepubliceerd) (op|door), meer laden, volledig scherm, links naar deze pagina,
    permanente koppeling, te (koop|huur|doen), (bestellen|verzenden) en (bezorgen|bezorging|retourneren),
    eten en drinken, (navigatie|menu|zijbalk) in (of|) uitschakelen, naar (boven|beneden)$,
    (opgeslagen|bewaarde|favoriete|recente|populaire|bezochte) plaatsen,
    boeken (en|&) (films|muziek|tijdschriften|media), vrije tijd, vragen (en|&) antwoorden,
    (aanbevolen|nieuwe|populaire|gelezen|gratis|digitale|alle|e) boeken,
    (lopende|openstaande|eerdere|nieuwe|afgeronde|alle) aanvragen, gedeeld (met|door) mij, (openstaande|open) posten,
    *momenten, *bladen, betaalwijzen, tweedehands, stap, vaak, samen, *uitslagen, *training, *trainingen, *dagboek,
    *ruimte, *stroom, *bibliotheek, witgoed, beddengoed, vastgoed, *verhuur, *groep, *lijn, *lijnen, *bericht,
    *rapportage, *formulier, *formulieren, *sjabloon, *veld, *bestand, *document, *gesprekken, *contacten, *klanten,
    *gebruikers, *leden, *rollen, *logboeken, *statistieken, *grafiek, *tabellen, *categorie, *categorieën, *collectie,
    *locaties, *routes, *reizen, *tickets, *abonnementen, *pakketten, *tarief, *prijs, *korting, *bonnen, *betaling,
    *instelling, *melding, *verbinding, *beveiliging, *opslag, *scherm, *thema, *kleur, *kleuren, *geluid, *taal,
    *tijd, *duur, *hulp, *advies, *tips, *recepten, *gerechten, *dranken, *accessoires, *benodigdheden, *apparaten,
    *fietsen, *tassen, *jassen, *spullen, *films, *muziek, *series, *wereld, *vakanties, *huizen, *zones, periodieke,
    binnenlandse, buitenlandse, regionale, landelijke, nationale, internationale, sociale, medische, technische,
    financiële, *limieten, *licenties, *bord, *verzoeken, *tabel, *voer, uur, app, auto, laatst, gespendeerde, bestede,
    account, accounts, betaalpas, betaalpassen, bankpassen, aangepast, aangepaste, velden, veld, soort, soorten, mooi,
    volgende, pagina, rechten, regels, lijst, kaart, kaarten, adres, datum, dienst, diensten, berichten, producten,
    artikelen, groepen, opties, gegevens, beleid, overzicht, geschiedenis, informatie, voorkeuren, punten, rekening,
    verzekering, kleding, schoenen, weergave, modus, facturen, rapport, rapporten, gids, logboek, nummer, kosten,
    tijden, blog, film, series, muzikanten, afspeellijst, zender, uitzending, gemist, trailers, komedie, misdaad,
    spanning, romantiek, literatuur, strips, kinderboeken, kookboeken, hardlopen, wandelen, zwemmen, wielrennen,
    schaatsen, hartslag, bloeddruk, calorieën, oefening, training, huisarts, tandarts, apotheken, ziekenhuis,
    behandeling, vergoeding, declaraties, risico, pensioen, toeslagen, uitkering, vergunning, boetes, loonstroken,
    salaris, sollicitaties, kandidaten, werkgevers, collega, afdeling, opleiding, ervaring, huiswerk, toetsen,
    tentamens, docenten, leerlingen, studenten, klassen, aanwezigheid, afwezigheid, verzuim, rente, rendement, koers,
    koersen, fondsen, obligaties, portefeuille, incasso, afschrijving, bijschrijving, grootboek, dagboeken, balans,
    btw, begrotingen, inkooporders, offerteaanvragen, zending, afhaalpunten, filialen, voorwaarden, folder, aanbieding,
    acties, bonuskaart, spaarpunten, zegels, soep, salades, voorgerechten, hoofdgerechten, nagerechten, tussendoortjes,
    diepvries, kaas, vis, snoep, koek, bier, frisdrank, thee, vegetarisch, biologisch, drogisterij, wasmiddel, baby,
    peuters, woonkamer, kantoor, gereedschap, klussen, verf, planten, bloemen, lampen, verwarming, thermostaat, stroom,
    gas, zonnepanelen, laadpalen, brandstof, kenteken, routes, haltes, perron, spoor, vertraging, files, verblijf,
    accommodaties, campings, stranden, bezienswaardigheden, uitjes, musea, concerten, voorstelling, regen, neerslag,
    wind, temperatuur, verwachting, waarschuwing, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag,
    januari, februari, maart, mei, juni, juli, augustus, oktober, middag, nacht, vanavond, oud, oude, groot, grote,
    klein, kleine, kort, lang, snelste, dichtstbijzijnde, meeste, gemiddeld, totale, jaarlijkse, maandelijkse,
    wekelijkse, dagelijkse, vaste, extra, externe, interne, openbare, privé, zakelijke, digitale, mobiele, slimme,
    opgelost, afgewezen, goedgekeurd, geannuleerde, verlopen, inactief, ongebruikte, ontbrekende, gewenste, verwante,
    gemarkeerd, vastgezette, verborgen, gedempt, besteld, gereserveerd, geplaatste, beoordeeld, uitgevoerd, toegevoegd,
    toegevoegde, voorgesteld, voorgestelde, komende, aankomende, verschillen, vertakkingen, takken, kopteksten,
    voettekst, blokkades, doorverwijzing, auteursrecht, voorbehoud, colofon, vrijwaring, beheerder, melder,
    behandelaar, volgorde, trefwoorden, woordenlijst, hulpmiddelen, gereedschappen, uitbreiding, koppeling,
    onderhoudsmodus, prestaties, verbinding, herinnering, uitnodiging, vermelding, waardering, uitdaging, ranglijst,
    medailles, spaarpot, feestdagen, kerst, sinterklaas, *koersen, *codes, *kansen, *verbruik, *bestanden, *documenten,
    *winkels, *prijzen, *tarieven, *typen, *types, *soorten, *niveau, *periode, *profiel, *profielen, *functies,
    *modellen, *middelen, *onderdelen, *stukken, *spellen, *programma, *telefoons, *machines, *meubelen, *sport,
    *nieuws, *zorg, *verkeer, *vervoer, *historie, *archief, *analyse, *analyses, *resultaten, *verslag, *verslagen,
    *schema, *rooster, *kalender, *agenda, *limiet, *bedrag, *saldo, *bewijs, *bewijzen, *brieven, *vak, *vakken,
    *borden, *mappen, *doelen, *stromen, *sleutels, *termijn, *verloop, *structuur, *eringen, *ichting, *ijving, *lijk,
    *lijke, *ische, openen, kies, kiezen, selecteer, selecteren, afspelen, speel, spelen, pauzeren, hervatten, stoppen,
    vernieuwen, verversen, ververs, kopiëren, kopieer, afdrukken, printen, downloaden, exporteren, delen, scannen,
    inzoomen, uitzoomen, vertalen, vertaal, luisteren, luister, beluisteren, kijken, kijk, navigeren, herhalen,
    oefenen, uitklappen, inklappen, uitvouwen, samenvouwen, terugspoelen, bladeren, hernoemen, configureren, beheren,
    bewerken, de, het, een, van, voor, met, op, naar, bij, uit, aan, om, je, jij, ons, onze, deze, dit, alle, per,
    *instellingen, *overzicht, *geschiedenis, *gegevens, *beheer, *beleid, *lijst, *lijsten, *methode, *methoden,
    *methodes, *opties, *voorkeuren, *informatie, *datum, *tijden, *nummer, *kosten, *kaart, *kaarten, *pagina,
    *logboek, *centrum, *dienst, *diensten, *artikelen, *producten, *berichten, *meldingen, *groepen, *velden,
    *rechten, *regels, *sjablonen, *status, *modus, *weergave, *grootte, *adres, *adressen, *rekening, *rekeningen,
    *verzekering, *verzekeringen, *kleding, *schoenen, *ingen, *heden, *heid, *aties, *atie, *iteit, *iteiten, *schap,
    *schappen, *rapport, *rapporten, *planner, *wijzer, *gids, *punten, *orders, *facturen, *aanbod, *apparatuur,
    aanbevolen, aanbod, aandelen, aangemaakt, aankomst, aankopen, aantal, abonnement, abonnementen, abonnees,
    accessoires, achtergrond, actie, actief, actieve, actueel, actuele, advertenties, advies, afbeelding, afgelopen,
    afgerond, aflevering, afschriften, afspraak, afspraken, afstand, afval, agenda, algemeen, algemene, ander, andere,
    apotheek, apparaat, apparaten, archief, artiesten, artikel, auteur, auteurs, automatisch, automatische, avond,
    badkamer, bagage, batterij, bedrag, bedrijf, bedrijven, beeld, begroting, beheerders, bekeken, belangrijk,
    belasting, beleggen, beloning, beoordeling, bericht, beschikbaar, beschrijving, bestand, bestanden, beste,
    bestelling, bestemming, betaald, betaalverzoeken, betaling, beveiliging, bewaard, bewaarde, bewerking, bezig,
    bezoekers, bezorgd, bezorging, bibliotheek, bijdragen, bijgewerkt, bijlage, bijlagen, binnenkort, binnenland,
    bioscoop, bladwijzers, blokken, boekhouding, boeking, bonnen, boodschappen, bord, borden, bron, bronnen, brontekst,
    broeken, brood, budgetten, buiten, buitenland, buurt, cadeaus, cadeaubonnen, campagnes, categorie, categorieën,
    cijfers, collectie, collecties, concept, concepten, contacten, contactpersonen, contracten, crediteuren, cultuur,
    cursus, cursussen, dag, dagboek, dagelijks, dagen, dames, dashboard, debiteuren, deelnemers, dichtbij, dieren,
    discussie, discussies, documentaires, documenten, doel, doelen, domeinen, donker, donkere, dranken, drinken,
    economie, eerder, eerdere, eerste, eigen, eigenaar, elektronica, energie, engels, eten, evenement, evenementen,
    extensies, factuur, familie, favoriete, favorieten, fiets, fietsen, financiën, financieel, formulier, formulieren,
    foto, fotos, fouten, functie, functies, galerij, garantie, gasten, gearchiveerd, gearchiveerde, geavanceerd,
    geavanceerde, geblokkeerd, geblokkeerde, gebruik, gebruiker, gebruikers, gedeeld, gedeelde, gedownload, geen,
    gekocht, gekoppelde, geld, gelezen, geluid, geluiden, gemeente, gemiste, geopend, gepland, geplande, gepubliceerd,
    gerechten, gerelateerd, gerelateerde, gesloten, gesprek, gesprekken, gevolgd, gevolgde, gewicht, gewijzigd, gezin,
    gezond, gisteren, goedkoopste, grafiek, grafieken, gratis, groente, groep, handleiding, helderheid, heren,
    hoofdstuk, hoofdstukken, hoog, hoogste, huidig, huidige, huis, huisdieren, huishouden, huizen, hypotheek, inbox,
    indeling, inhoud, inkomsten, inkoop, inspiratie, instelling, inzicht, inzichten, jassen, jongens, jurken, kaartjes,
    kalender, kamer, kamers, kanaal, kanalen, kansen, kenmerken, kennisbank, keuken, kind, kinderen, klachten, klant,
    klanten, klantenservice, kleur, kleuren, koffie, koken, kolommen, korting, kortingscode, kranten, kunst, laag,
    laagste, land, landen, leden, leren, lessen, lettertype, leveranciers, levering, licenties, licht, lichte, lijn,
    lijnen, limiet, limieten, lokaal, lopende, luisterboeken, maaltijden, maat, magazijn, magazijnen, map, mappen,
    markt, maten, medewerkers, medicijnen, meest, meisjes, melding, mensen, merk, merken, meubels, mijlpaal, mijlpalen,
    minder, mobiel, morgen, muziek, naamruimte, naamruimten, nederland, nederlands, netwerk, nieuws, nieuwsbrief,
    nieuwste, notitie, notities, nummers, ochtend, offerte, offertes, omgeving, omzet, onbeantwoord, onbekend,
    onderdelen, onderhoud, onderwerp, onderwerpen, onderwijs, onderweg, ondersteuning, ondertiteling, ongelezen,
    onlangs, ontbijt, ontvangen, ontwikkelaars, openbaar, openstaande, opdrachten, opgeslagen, oplopend, aflopend,
    opmaak, opnamen, oproepen, opslag, oudste, overig, overige, overleg, pakket, pakketten, parkeren, passen, periode,
    personen, persoonlijk, persoonlijke, planning, polis, politiek, populair, populaire, populairste, postvak, prijs,
    prijzen, problemen, product, profiel, profielen, programma, projecten, prullenbak, puzzels, reacties, recensies,
    recent, recente, recept, recepten, regio, reis, reisadvies, reizen, reizigers, resultaten, retouren, revisies,
    ritten, rol, rollen, rubrieken, ruimte, ruimtes, samenvatting, scherm, schema, seizoen, seizoenen, sieraden,
    sjabloon, slaap, slaapkamer, sleutels, sneltoetsen, spaardoelen, sparen, speciale, speelgoed, spellen, spelers,
    stand, standaard, standen, stappen, startpagina, statistieken, steden, storing, subtaken, systeem, taak, taal,
    tabel, tabellen, taken, talen, tarieven, tassen, tegoed, tekst, telefoon, thema, thuis, tijd, tijdlijn,
    tijdschriften, toegang, toegewezen, toepassing, toetsenbord, transacties, trein, treinen, tuin, uiterlijk,
    uitgaven, uitgelicht, uitleg, uitslagen, uren, vacatures, vakantie, vakanties, vandaag, vergelijkbare, verbruik,
    verhalen, verjaardagen, verkeer, verkoop, verkoper, verkocht, verlanglijstje, verlof, versie, versies, vertrek,
    vervoer, verwijderd, verwijderde, verzoeken, verzonden, verzorging, vlees, vlucht, vluchten, voeding, voertuig,
    voertuigen, voetbal, volgers, volledige, voltooide, voorbeeld, voordeel, voordelen, voorraad, voortgang, vorige,
    vragen, vrienden, wachtrij, wachtwoord, wachtwoorden, wedstrijden, weekend, weer, wekker, wereld, werk,
    werkstromen, werkzaamheden, wetenschap, wijn, wijziging, willekeurige, winkel, winkels, winkelmand, winkelmandje,
    winkelwagen, wonen, woning, woorden, zakelijk, zenders, zojuist, zorg, zuivel

system:
  loading: >-
    ^(laden|bezig met laden|aan het laden|even geduld|een ogenblik|een ogenblik geduld|een moment|verbinding maken)$
  seconds: 0 (seconde|seconden)
  grant: ^toestaan$, ^(alleen toestaan|) (tijdens|bij) gebruik van (de|) app$
  deny: ^(weigeren|niet toestaan)$
  install: ^installeren$
  continue_install: ^doorgaan met (installeren|installatie|de installatie)$
  install_warning: toch installeren, (schadelijke|onveilige) app, app (is|) geblokkeerd, kan schadelijk zijn
  do_not_send: ^niet (verzenden|sturen|versturen)$
  uninstall: ^(verwijderen|deïnstalleren)$
  buy: ^(nu|) kopen$
  cancel: ^annuleren$
  cancel_download: ^(download|downloaden) annuleren$
  downloading: ^in behandeling$, ^bezig met (downloaden|installeren)$, ^wachten op
  skip: ^(overslaan|niet nu|nee bedankt)$
  account_setup: ^(accountconfiguratie|instellen van account|account instellen) voltooien$
  payment_option: betaalmethode*, betalingsmethode*, creditcard, betaalpas, code inwisselen
  store_section: >-
    ^over (deze|dit) (app|game|spel)$,
    ^(wat is er nieuw|veiligheid van gegevens|gesponsord|advertenties|voorgesteld voor jou)$,
    ^vergelijkbare (apps|games)$, ^meer van
  no_space: (onvoldoende|niet genoeg) (ruimte|opslagruimte), ^ruimte vrijmaken$
  wrong_country: niet beschikbaar in (je|jouw|uw) (land|regio)
  incompatible: >-
    apparaat is niet (compatibel|geschikt), niet (compatibel met|beschikbaar voor|geschikt voor) (je|jouw|uw) apparaat
  not_found: item (is|) niet gevonden
  offline: ^(je bent offline|geen internetverbinding)$
  authentication: (verificatie|authenticatie) (is|) vereist

phrases:
  search_term: de
  postcode: 1012 AB
  city: Amsterdam
  name: Voorbeeld
