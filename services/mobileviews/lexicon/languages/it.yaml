name: Italian
script: Latin
verb_position: first

commands:
  purchase: >-
    acquista, acquistare, acquistalo, acquistala, riacquista, comprare, compralo, comprala, pagare, prenota, prenotare,
    prenotati, preordina, riordina, ordinare, noleggia, affitta, trasferisci, preleva, riscatta, riscuoti, incassa,
    investi, scommetti, vendi, rivendi, donare, rateizza, finanzia, rimborsa, restituisci, scambia, converti,
    ricarica (ora|subito|con|il credito|credito|la carta|carta|conto|il conto|sim|0|¤), sponsorizza, promuovi,
    aggiudicati*, approfitta*, ordina (ora|subito|adesso|di nuovo|ancora|e|con|online),
    (effettua|conferma|completa|concludi|finalizza|ripeti|invia|fai|esegui|piazza|disponi|autorizza|programma|inoltra) (il|la|l|lo|un|una|il tuo|) (ordine|acquisto|pagamento|prenotazione|bonifico|ricarica|offerta|scommessa|donazione|giroconto|versamento|prelievo|reso|puntata|giocata|corsa|appuntamento|proposta),
    (vai|procedi|continua|passa) (al|alla|all|con il|con l) (pagamento|cassa|checkout|acquisto|ordine),
    (aggiungi|invia|versa|sposta|chiedi|ritira|deposita|carica) (denaro|soldi|fondi|credito|mancia|contanti),
    lascia (una|la|) mancia,
    (usa|utilizza|spendi) (i|il|i tuoi|i miei|) (punti|crediti|monete|gemme|miglia|buono|coupon|saldo|0),
    (lo|la|li|le) (voglio|prendo|compro), richiedi,
    (chiedi|avvia|ottieni) (un|il|) (rimborso|reso|prestito|preventivo), (apri|chiudi) (la|) posizione,
    dividi (il|la) (conto|spesa), metti in (vendita|evidenza), fissa (un|) appuntamento, gioca (la|) (schedina|0|¤)
  subscription: >-
    abbonati, abbonarsi, abbonami, sottoscrivi, rinnova, disdici, disiscriviti, recedi,
    prova (gratis|gratuita|gratuitamente), (prova|provalo|provala) … (gratis|gratuitamente),
    (inizia|avvia|comincia) … (prova|abbonamento|mese gratuito),
    (annulla|sospendi|riprendi|cambia|termina|interrompi) (l|il|la|il tuo|) (abbonamento|piano|rinnovo|iscrizione|tariffa|offerta),
    (passa a|passa al|diventa|ottieni|prova|scegli) (premium|pro|plus|vip|prime|gold|membro|socio|cliente|piano),
    passa alla versione, (scegli|seleziona) (questo|questa) (piano|offerta),
    (rimuovi|togli|elimina) (la|gli|) (pubblicità|annunci)$, ripristina (gli|) acquisti,
    (fai|esegui|effettua) l upgrade
  logout: >-
    ^esci$, esci (da|dal|dall|dalla) (account|profilo|app|tutti|tutte|sessione|questo), disconnetti*, scollegati,
    (termina|chiudi) (la|le|tutte le|le altre|) (sessione|sessioni), cambia (account|utente)
  deletion: >-
    eliminare, eliminalo, eliminala, cancella, cancellare, cancellami, cancellati, rimuovi, rimuovere, togli, svuota,
    disinstalla, scollega, dissocia, reimposta, ripristina, azzera, resetta, formatta, archivia, abbandona, espelli,
    dimentica, pulisci, sovrascrivi, scarta, distruggi, sciogli, rinuncia, arrenditi, ritirati, estingui, storna,
    cestina, nel cestino, libera (spazio|memoria), ricomincia,
    (annulla|annullare) (il|la|l|lo|le|i|questo|questa|tutto|tutti|ordine|prenotazione|corsa|viaggio|pagamento|richiesta|invito|modifica|modifiche|invio|appuntamento|evento|bonifico|revisione|commit),
    chiudi (il|l|la|il mio|) (account|conto|segnalazione|ticket|issue|richiesta|sondaggio|discussione),
    (esci dal|esci dalla|lascia il|lascia la|lascia) (gruppo|canale|chat|team|squadra|community|famiglia|coda|server|riunione|progetto),
    torna a questa (versione|revisione), (esegui|fai) (il|) rollback, forza (arresto|interruzione|chiusura),
    arresto forzato, ignora (le|) modifiche
  message: >-
    invia, inviare, inviami, reinvia, rinvia, spedisci, inoltra, rispondi, invitare, sollecita, avvisami, avvertimi,
    richiamami, chiamami, contattami, ricontattami, fatti richiamare, tienimi aggiornat*,
    (accetta|conferma|rifiuta) (l|la|il|) (amicizia|richiesta|invito|offerta|proposta|corsa|incarico|sfida|ordine|modifiche),
    (ricevi|ottieni) (il|un|) (codice|link|avvisi|aggiornamenti|notifiche),
    (contatta|scrivi al|scrivi all|chiedi al) (il|l|) (venditore|host|autista|conducente|inserzionista|proprietario|corriere|medico),
    recupera (la|) password, messaggio vocale$, tieni premuto per, ringrazia
  post: >-
    inserisci (l|un|) annuncio, pubblicare, ripubblica, ricondividi, commenta, mi piace$, non mi piace,
    metti (mi piace|like), smetti di (seguire|osservare), non seguire più, segui (anche tu|già), segnala, blocca,
    sblocca, unisciti, partecipa, parteciperò, non parteciperò, ci sarò, candidati (ora|subito|per|adesso),
    candidatura (semplice|rapida), aderisci, iscrivimi, iscriviti (al|alla|all|a), recensisci, reagisci, sostieni,
    applaudi, (lascia|aggiungi) (un|una|) (commento|recensione|valutazione|voto|feedback),
    (avvia|vai in|trasmetti in) (la|una|) diretta,
    condividi (ora|la posizione|posizione|nella|sul|lo schermo|con tutti), ^voto (positivo|negativo)$,
    presenta (la|) (domanda|reclamo|richiesta), apri (un|una) (reclamo|contestazione|controversia), contesta (il|l|la)
  call: >-
    chiama, chiamare, chiamaci, richiama, videochiama, videochiamata$, chiamata (vocale|di emergenza|video)$,
    (avvia|effettua|inizia) (una|la|) (chiamata|videochiamata|riunione), riaggancia, parla con (un|l) operatore
  account: >-
    autorizza,
    (collega|connetti|associa) (il|la|l|un|una|il tuo|) (account|conto|carta|banca|portafoglio|google|facebook|dispositivo),
    continua come, apri (il|un|il tuo) conto
  permission: >-
    ^consenti, concedi, ^permetti, dai (il|l|) (consenso|accesso|permesso), ^(mentre usi l app|solo questa volta)$
  change: >-
    forza (la|il|l|) (sincronizzazione|aggiornamento|push|riavvio), salvare, applica, attivare, disattiva, riattiva,
    abilita, disabilita, accendi, spegni, (aggiungi|aggiungere|metti) … (al|alla|ai|alle|agli|a|nel|nella|nei|in|tra),
    (segna|contrassegna|imposta|usa|scegli|marca) … come, rendi, nascondi, silenzia, sospendi, approva, assegna,
    assegnami, riassegna, sposta, unisci, rinomina, sincronizza, installa, reinstalla, riavvia, arresta, esegui,
    riesegui, rilancia, distribuisci, rigenera, riapri, risolvi, sostituisci, posticipa, riprogramma, abbina,
    convalida, timbra, proteggi, retrocedi, ottimizza, ripara, equipaggia, potenzia, non mi interessa,
    non (consigliare|suggerire),
    (aggiorna|conferma) (la|il|l|i|le|) (password|dati|profilo|indirizzo|email|carrello|modifiche|stato|carta|presenza|ricezione|identità|firmware),
    (apri|chiudi) (la|il|le) (porta|cancello|garage|tapparelle|serratura|forziere|bagagliaio),
    (avvia|termina|ferma|inizia|interrompi) (la|il|l|) (corsa|ricarica|sosta|noleggio|turno|pulizia|server|servizio|build|pipeline|backup|motore|irrigazione|sprint|processo),
    (fai|effettua) (il|un|) (check in|backup|fork|merge|deploy), (crea|fai) una copia, crea (un|) avviso,
    (aumenta|riduci) (il|) (limite|massimale|plafond),
    (ritira|raccogli|ottieni) (il|la|i|) (premio|premi|ricompensa|bonus|regalo|coupon|buono), gira la ruota,
    (usa|scegli) (questo|questa), prendi in carico, ho (pagato|ricevuto|preso), sono arrivat*, passa a un account,
    nomina (amministratore|moderatore|admin)

ambiguous:
  purchase: >-
    paga, compra, ordina$, ricarica$, dona, regala, versa, ritira, offri, ottieni, prendi, prolunga, estendi, spendi,
    ordina (il|la|un|una), punta (0|¤)
  subscription: iscriviti$, diventa
  deletion: elimina, revoca, banna, bandisci, butta, termina (il|la|l)
  message: invita, manda, saluta, collegati$, connettiti$, fai una domanda, ricordamelo$
  post: >-
    pubblica, segui, seguici, vota, valuta (il|la|l|ora|questo|questa|ordine), firma (il|la|l|ora|qui|e|documento),
    carica, consiglia, candidati$, limita, ^(utile|mi interessa|partecipo)$, consegna (il|la) (compito|prova)
  call: telefona
  change: >-
    salva, attiva, fissa, segna, metti, osserva, importa, duplica, clona, genera, congela, ricevi,
    verifica (ora|il|la|l), completa (il|la|l|attività),
    ^(aggiungi|imposta|utilizza|preferito|registra|collega|associa|verifica|completa)$,
    registra (il|la|un|una|peso|pasto|presenza|spesa), inserisci (l|) (allarme|antifurto), disinserisci

icons:
  deletion: cestino
  post: cuore, pollice
  call: ^telefono$, cornetta
  change: aumenta, diminuisci, ^stella$, ^segnalibro$

subjects:
  purchase: >-
    addebit*, pagamento, pagher*, acquist*, ordine, prenotazion*, monete, gemme, commissione, penale, bonifico,
    scalat*, spendere, trasferit*
  subscription: abbonament*, rinnov*, periodo di prova
  logout: disconness*, disconnett*, uscire dall
  deletion: >-
    eliminat*, eliminazione, cancellat*, cancellazione, rimoss*, rimozione, irreversibil*, definitivamente, perderai,
    (andranno|andrà) (pers*|perdut*), annullare, annullat*, ripristin*, reimpost*, sovrascri*, svuot*, archivia*,
    abbandonare, scartare, non salvate, azzera*
  message: inviat*, invierà, invieremo, invito, avvisat*, riceverà
  post: condivider*, condivis*, pubblicat*, visibile a, segnalare, bloccare, bloccat*, caricare
  call: chiamata
  permission: accedere (a|ai|al|alla|alle), autorizzazion*, consentire
  change: disattiva*, attivat*, sostitui*, riavvia*, abilitare

wording:
  lead_in: >-
    sì, per favore, conferma, voglio, vorrei, desidero, (tocca|scorri|premi|clicca|trascina|clicca qui|tocca qui) per,
    pulsante, ¤ 0, 0 ¤
  trailer: ora, adesso, subito, tutto, tutti, qui, gratis, di nuovo, comunque, pulsante, 0, ¤ 0, 0 ¤
  conjunction: e, ed, o, oppure
  negation: non, senza
  command_form: >-
    *ati, *iti, *izza, *ifica, *isci, *eggia, *iamo, *ilo, *alo$, *ami$, *arsi, *are,
    (*a|*i) (il|lo|la|gli|le|un|una|uno|l|i|questo|questa|tutto|tutti|ora|subito|adesso|come)
  viewing: >-
    ^(vedi|visualizza|mostra|guarda|scopri|esplora|sfoglia|cerca|trova|leggi|consulta|gestisci|confronta|calcola|filtra|ordina per|traccia|monitora|cosa|perché|dove|quando|quanto|chi siamo|i miei|le mie|il mio|la mia|i tuoi|le tue|il tuo|la tua|cronologia|storico|elenco|impostazioni|opzioni|preferenze|guida|aiuto|dettagli|riepilogo|informazioni|statistiche|ultimi|ultime|migliori|prossimi|anteprima|torna al|torna alla|torna ai|domande|gestione),
    ^come (*are|*ere|*ire|funziona|si|posso),
    ^(stato|metodi|metodo|registro|centro|limiti|modalità) (di|del|della|dell|dei|delle), ^più
  topic: (recenti|frequenti|precedenti|effettuati|effettuate|programmati|ricevuti|ricevute|salvati|salvate)$
  refusal: >-
    ^(annulla|no|chiudi|indietro|torna indietro|salta|non ora|non adesso|più tardi|dopo|forse dopo|forse più tardi|no grazie|mai|ignora|rifiuta|rifiuta tutto|rifiuta tutti|nega|ho capito|non ancora|lascia stare|lascia perdere|aspetta|attendi|ci penso|ci ho ripensato|ho cambiato idea|un altra volta|per ora no|solo necessari|salta per ora|non accetto|non annullare)$,
    ^(mantieni|resta|rimani|tienilo), ^(ricordamelo|ricordami|lo farò|fallo) (più tardi|dopo),
    ^continua (a|ad) (modificare|guardare|leggere|aspettare|attendere|giocare|navigare|cercare|ascoltare|scrivere|acquistare|comprare),
    ^continua (gli acquisti|lo shopping|senza accettare)
  "yes": ^(sì|conferma|confermo|procedi|certo|sono sicuro|sono sicura), ^continua comunque
  done: ^(fatto|fine|va bene|termina|d accordo)$
  go_on: >-
    ^(avanti|continua|prosegui|successivo|inizia|iniziamo|comincia|cominciamo|inizia ora|inizia subito|avvia|ho capito)$
  accept: ^(accetta|accetto|acconsento|sono d accordo), ^consenti (tutti|tutto|i cookie)
  form_verb: >-
    ^(aggiungi|crea|cambia|aggiorna|modifica|nuovo|nuova|scrivi|allega|inserisci|configura|personalizza|componi)
  asking: >-
    sei sicur*, vuoi, desideri, confermi, stai per, non (può|potrà) essere annullat*, verrà, verranno, sarà, saranno,
    perderai, non potrai, andranno
  harmless_subject: >-
    (tema|modalità) (scuro|scura|chiaro|notte), lingua, 0 anni, maggiorenne, ordina per, filtri, connessione,
    dimensione del testo, novità, sottotitoli
  price: 0 (euro|monete|gemme|crediti|gettoni)
  period: mese, mesi, mensile, anno, annuale, settimana, settimanale, a vita
  bill: >-
    ^totale$, totale (ordine|da pagare), ^subtotale, riepilogo (dell|) ordine, ^metodo di pagamento$,
    rinnovo automatico, (disdici|annulla) (quando vuoi|in qualsiasi momento), prova gratuita
  amount: saldo, portafoglio, totale, a partire da, meno di, entrate, uscite, spese, disponibile, sconto
  log_in: ^(accedi|entra)$, accedi (con|ora|al tuo|o), (effettua|esegui) l accesso, (ho|hai) già un account
  sign_up: registrati, ^registrazione$, crea … account, iscriviti (gratis|ora)
  with_provider: (continua|accedi|entra|registrati|iscriviti|prosegui|connettiti) (con|tramite)
  own_login: telefono, cellulare, ospite, nome utente, credenziali, pubblicità
  own_account: con il tuo account
  foreign_login: (tuo|) account (google|facebook|apple|twitter|microsoft|github) per
  login_demand: (accedi|registrati) per, devi (accedere|effettuare l accesso), accesso richiesto
  with_password: (con|usa) (l|la|la tua|le|) (email|e mail|password|credenziali)
  other_login: (altri|altre|altro) (metodi|metodo|opzioni|modalità) di accesso
  password_prompt: benvenut*, bentornat*, la tua password
  new_password: nuova, crea, scegli
  own_page: ^(il mio|il tuo|) (account|profilo)$, ^area (personale|riservata)$
  identity: utente, telefono, cellulare, codice cliente
  challenge: >-
    codice di (verifica|sicurezza|conferma), non sono un robot, inviato un codice,
    (reinvia|invia di nuovo) (il|) codice
  submit: ^(avanti|continua|invia|conferma|prosegui|fatto)$
  rejection: errat*, sbagliat*, non (valid*|corrett*|corrispond*|trovat*|riuscit*), errore, riprova
  authorise: ^(continua|consenti|autorizza|accetta|apri)$
  guest: ^(salta|salta per ora|non ora|più tardi)$, come ospite, senza (account|registra*|accedere|accesso)
  postpone: >-
    ^(no grazie|non ora|non adesso|più tardi|forse più tardi|ricordamelo più tardi|mai|annulla|chiudi|salta|ignora|chiudi annuncio|salta annuncio)$
  back: ^(indietro|torna indietro|torna su|vai indietro)$
  close: ^(chiudi|annulla)$
  nag: >-
    valutaci, valuta (l|la nostra|questa) app, ti piace (l|questa) app, nuova versione, aggiornamento disponibile,
    aggiorna ora, ^(pubblicità|annuncio|sponsorizzato)$
  terms: termini, condizioni, informativa, consenso
  implied_consent: (continuando|proseguendo|cliccando|toccando|utilizzando) … (accetti|acconsenti)
  agreement: accetto, acconsento, ho letto, preso visione
  help: dimenticat*, aiuto, (scopri|per saperne) di più, (maggiori|ulteriori) informazioni, ^(impostazioni|dettagli)$
  navigation: freccia, scheda, indietro, chiudi, impostazioni, navigazione, espandi
  menu: >-
    ^(apri|apri il|) (menu|menu principale|menu laterale|altro|altre opzioni|riquadro di navigazione|menu di navigazione)$,
    ^menu
  icon_name: ^(immagine|icona|pulsante|senza etichetta)$
  search: >-
    ricerca, ^cerca$, cerca (un|una|il|in|per|nel|nella|su|tra|prodotti|qui), cerchi, stai cercando, parola chiave
  input: filtri, ricerca, testo, selezione
  message_field: messaggio, commento, scrivi, domanda, risposta, raccontaci, descrivi, recensione
  private_field: telefono, cellulare, codice, carta, conto, importo, beneficiario, destinatario
  password_field: ^(ripeti|conferma|nuova|vecchia) (la|) password$, ^password attuale$
  user_field: utente
  postcode_field: ^cap$, codice postale
  city_field: città, località, destinazione
  name_field: nome, cognome
  field_prompt: ^(inserisci|digita) (il tuo|la tua)
  phone_number: telefono, cellulare
  card_number: numero (di|della|del|) (carta|conto)
  identity_number: passaporto, codice fiscale, carta d identità, patente di guida, tessera sanitaria, partita iva
  vocabulary: >-
    verifica in due (passaggi|fattori), *etto, *ello, *ismo, *iere, *eria, *ario, *ico, *ici, *ivo, *nale, *iale,
    *mento, *atore, *itore, *sione, *atura, *issimo, *anti, *enti, *ini, *ino, *ato, *ati, *uti, *ologia,
    pubblica (amministrazione|istruzione),
    (azzera|reimposta|applica|pulisci|ripristina|resetta|annulla) (tutti i|i|la|il|lo|) (filtro|filtri|ricerca|testo|selezione|query|zoom)$,
    (cancella|rimuovi|elimina) (tutti i|i|il|lo|) (filtro|filtri|testo|zoom)$,
    nascondi (la|i|il|le|) (password|tastiera|dettagli|filtri|menu|saldo|risposte|commenti|mappa|barra laterale),
    segui (il|la|l|il tuo|) (ordine|pacco|spedizione|volo|treno|consegna), carica (altro|altri|altre|di più),
    ricarica (la|) pagina, ottieni (indicazioni|aiuto|assistenza), usa (la mia|la) posizione, scorri (su|giù),
    attiva (l|) audio, busta paga, buste paga, in (diretta|arrivo|evidenza|corso|primo piano), per te, *zione, *zioni,
    *sioni, *menti, *aggio, *aggi, *ezza, *ezze, *enza, *enze, *anze, *tori, *trici, *iche, *istica, *ologie, *ibili,
    *abili, *etti, *ette, *elli, *ali, abbigliamento, abbonamento, abiti, abitudini, accessi, accessibilità, accesso,
    accessori, accessorio, acconti, account, acqua, acquisti, acquisto, ad, aerei, aereo, aeroporto, affitti, affitto,
    agenda, agenzia, agenzie, aggiornamento, agli, agosto, ai, aiuti, al, alberghi, albergo, albo, alcolici,
    alimentari, alimentazione, all, alla, allarmi, alle, allegati, allenamento, alloggi, alta, alto, altra, altre,
    altri, altro, ambiente, ambito, amici, amico, amministratore, amore, anagrafica, analisi, analitica, andamento,
    andata, anelli, anello, angolo, animali, anime, anni, anno, annuale, annuali, annullati, annunci, annuncio,
    anticipo, antipasti, anziani, aperte, aperti, aperto, apertura, app, appartamento, appuntamento, appunti, apri,
    aprile, archiviate, archiviati, archivio, area, aree, argomento, aria, armadio, arredamento, arredo, arretrati,
    arrivi, arrivo, arte, articoli, articolo, artisti, ascolta, asilo, aspetto, assegnate, assegni, assenze,
    assistenza, aste, attesa, attive, attivi, attività, attrezzi, attualità, audiolibri, aula, aule, auto, autobus,
    automatica, automatico, autore, autori, autostrade, avanzata, avanzate, avventura, avvisi, azienda, aziende,
    azioni, bacheca, bagagli, bagaglio, bagno, ballo, bambina, bambini, bambino, banca, banche, bancomat, bandi, bar,
    barche, barra, base, basket, bassa, basso, batteria, batterie, benessere, beni, benzina, bevande, bianco, bibite,
    biblioteca, bici, biglietti, biglietto, bilanci, bilancio, bimbi, biografia, birra, birre, biscotti, bloccati,
    bollette, bollettini, bollo, bonifici, bonus, borsa, borse, bozza, bozze, brani, brano, breve, brevi, buoni, buono,
    cabina, cacao, caffè, calcio, calendario, calorie, calze, cambio, camera, camere, camicie, campagna, campagne,
    campi, campionato, campo, canale, canali, cane, cani, cantina, canzoni, capelli, capitale, capitoli, capitolo,
    cappotti, carattere, caratteri, carburante, carne, carrello, carriera, carta, carte, cartella, cartelle, casa,
    case, casella, caselle, casi, cassa, casuale, cataloghi, catalogo, categoria, categorie, cavi, cedolini, celebrità,
    cellulari, cena, cene, centri, centro, certificati, cestino, che, chi, chiamata, chiamate, chiaro, chiave, chiavi,
    chilometri, chiuse, chiusi, chiusura, ci, cibo, cicli, cielo, cinema, circolari, citazioni, città, classe, classi,
    classica, classifica, classifiche, cliente, clienti, clima, cliniche, coda, code, codice, codici, colazione,
    collaboratori, collane, collegamento, collegati, colleghi, colloqui, colonna, colonne, colore, colori, comandi,
    come, commedia, commerciale, commissioni, compagnie, compiti, compleanni, compleanno, completate, completati,
    completo, componenti, comprimi, comune, comuni, comunità, con, concerti, concorsi, condividi, condivisi,
    condominio, confronti, confronto, connessi, consegna, consegne, consigli, consigliati, console, consumi, consumo,
    contabilità, contanti, contattaci, contatti, contatto, contenuti, contenuto, conti, conto, contorni, contratti,
    contratto, contributi, controlla, controllo, copertina, copia, copie, coppa, coppe, coppia, corpo, correlati,
    corrente, corrieri, corse, corsi, corso, cose, costi, costo, costume, costumi, coupon, crediti, credito, creme,
    cripto, crociere, cronaca, cronache, cucina, cucine, cuffie, cultura, cuore, cura, curiosità, da, dai, dal, dalla,
    danni, danza, data, date, dati, debiti, decreti, dediche, degli, dei, del, dell, della, delle, dello, denaro,
    dentista, depositi, descrizione, desideri, dettaglio, di, diagramma, diagrammi, diario, dicembre, diete, difesa,
    differenze, digitale, dimensione, diretta, diritti, diritto, dischi, disco, discussioni, disponibile, dispositivi,
    dispositivo, distanza, divani, dizionari, dizionario, docenti, documento, dolci, domanda, domani, domenica,
    domicilio, domini, dominio, donna, donne, dopo, dosi, dottore, dramma, due, durata, ebook, eccezioni, economia,
    edicola, edifici, editoriali, educazione, effetti, elemento, elenchi, elettrodomestici, elettronica, eliminati,
    energia, enti, entrate, episodi, episodio, equipaggio, errori, esame, esami, esempi, esempio, esercizi, esercizio,
    esiti, esito, esperienze, esporta, estate, esteri, esterna, esterne, esterni, esterno, estero, estratti, estratto,
    etichetta, età, euro, europa, eventi, evento, extra, fabbrica, facile, famiglia, farmaci, farmacia, farmacie,
    fasce, fascia, fascicolo, fasi, fattura, fatture, favole, febbraio, fede, fedeltà, felpe, ferie, fermata, fermate,
    feste, fiabe, fibra, fiere, figli, figure, fila, file, filiale, filiali, film, filtro, finali, finanza, finanze,
    finestra, finestre, fiori, firme, fisco, fisica, fissi, fisso, flussi, flusso, fogli, foglio, fondi, fondo, fonte,
    fonti, forma, formato, forme, formula, formule, forno, forza, foto, fotocamera, fra, frasi, freschi, fresco,
    frutta, fumetti, fumetto, fuori, galleria, gara, garanzia, gare, gas, gatti, gatto, gelati, generale, genere,
    generi, gennaio, gente, geografia, giacche, giardino, gioca, giocatori, giocattoli, giochi, gioco, gioielli,
    giornale, giornali, giornaliera, giornaliero, giornata, giornate, giorni, giorno, giovani, giovedì, gite, giugno,
    giustizia, gli, globale, gol, gonne, gradi, grafica, grafici, grafico, grande, grandi, gratuita, gratuiti,
    gratuito, gruppi, gruppo, guadagni, guasti, guerra, guide, hotel, i, icone, idea, idee, identità, ieri, igiene, il,
    immagini, immobili, impegni, importo, imposte, impresa, imprese, in, incarichi, incassi, incontri, indice, indici,
    indirizzi, indirizzo, infanzia, info, informatica, infortuni, inglese, ingrandisci, ingredienti, iniziale,
    iniziative, inizio, insalate, insieme, integratori, interessi, interna, interne, interni, interno, intero,
    intervalli, interviste, intimo, intrattenimento, inverno, inviata, inviate, inviati, inviti, io, iscritti, isola,
    isole, istituti, istruzioni, italia, italiano, itinerari, l, la, latte, lavatrici, lavori, lavoro, le, legale,
    leggi, lettere, letti, lettore, lettura, letture, lezione, libera, libere, liberi, libero, libreria, librerie,
    libri, libro, limite, limiti, linea, linee, lingue, link, lista, liste, listini, listino, lite, livelli, livello,
    lo, locale, locali, log, lotteria, luce, luci, luglio, lunedì, lunga, lungo, luoghi, luogo, lusso, macchina,
    macchine, madre, magazzino, maggio, maggiori, maglie, magliette, mamma, mani, manuale, manuali, mappa, mappe,
    marca, marche, marchi, mare, martedì, marzo, massimo, materia, materie, medaglie, media, medici, medicina,
    medicine, medico, medio, meglio, membri, memoria, meno, mensa, mensile, mensili, mente, mercati, mercatino,
    mercato, merce, merci, mercoledì, mese, mesi, messaggi, mete, meteo, metodi, metodo, metriche, metro, mezzi, mezzo,
    mia, mie, miei, migliore, minimo, minuti, mio, misura, misure, mobili, moda, modalità, modelli, modi, modifiche,
    modo, moduli, modulo, mondo, monete, montagna, mostre, moto, motore, motori, movimento, multa, multe, musei, museo,
    musica, mutui, mutuo, nascita, nascoste, nascosti, natale, natura, nazionale, negativo, negli, negozi, negozio,
    nei, nel, nell, nella, nelle, neve, nido, noi, noleggio, nome, nomi, normativa, norme, nostra, nostre, nostri,
    nostro, nota, note, notifica, notifiche, notizie, notte, novembre, novità, numeri, numero, nuoto, nuova, nuove,
    nuovi, nuovo, obiettivi, obiettivo, occhi, occhiali, odierni, offerta, offerte, oggetti, oggetto, oggi, olio,
    ombrelli, online, opera, opere, opinioni, opportunità, ora, orari, orarie, orario, ordinamento, ordine, ordini,
    ore, oro, orologi, oroscopo, ospedale, ospedali, ospiti, ottobre, pacchi, pacco, padre, paese, paesi, pagamento,
    pagina, pagine, palestra, pane, panini, pannello, panoramica, pantaloni, parcheggi, parchi, parco, parola, parole,
    parte, partecipanti, partenza, partenze, parti, partita, partite, partner, passeggeri, passi, passo, pasti,
    patrimonio, pausa, pedaggi, pelle, pensione, per, percentuale, percorsi, percorso, periodi, periodo, permessi,
    permesso, persona, personale, persone, pesce, peso, piani, piano, piante, piattaforma, piatti, piatto, piccola,
    piccole, piccoli, piccolo, piedi, piscina, piste, pizza, pizze, più, plugin, poesia, poesie, politica, polizza,
    polizze, pollo, popolare, popolari, porte, porti, posizione, posta, postale, poste, posti, posto, pranzo, pratica,
    pratiche, precedente, preferiti, prefisso, prelievi, premi, premio, presenze, prestiti, prestito, preventivi,
    prezzi, prezzo, prima, primavera, primi, primo, principale, priorità, privacy, privata, private, privato, problemi,
    procedure, processi, processo, prodotti, prodotto, profili, profilo, profumi, progetti, progetto, programma,
    programmi, progressi, promemoria, pronostici, proposte, proprietà, prossima, prossimo, province, provincia,
    pubblici, pubblicità, pubblico, pulizia, punteggio, punti, punto, quaderni, quadri, qualità, quantità, quartiere,
    questa, queste, questi, questo, qui, quiz, quota, quote, quotidiani, raccolta, raccolte, racconti, radio, ragazze,
    ragazzi, rami, ramo, rapida, rapide, rapidi, rapido, rapporti, rapporto, rassegna, rata, rate, reale, reali,
    recapiti, recensioni, recente, reclami, redditi, referti, regali, regalo, regione, regioni, registri, registro,
    regola, regolamento, regole, religione, reparti, reparto, requisiti, resi, reso, rete, reti, riassunto, ricambi,
    ricariche, ricavi, ricerche, ricetta, ricevuta, richiesta, richieste, ricordi, riduci, riferimenti, rifiuti, righe,
    rilascio, rimborsi, riprendi, riproduci, riprova, rischi, rischio, riso, risorse, risparmi, risparmio, risposte,
    ristorante, ristoranti, risultati, ritiro, ritorno, riunioni, rivista, riviste, romanzi, rosa, rosso, rubrica,
    rubriche, ruoli, ruolo, sabato, sala, saldi, sale, salumi, salute, sanità, sapori, scadenza, scambi, scarica,
    scaricati, scarpe, scatole, scegli, scelta, scelte, scena, scene, scheda, schede, schemi, schermata, schermo,
    scienza, scommesse, sconti, sconto, scontrini, scorciatoie, scorsa, scorso, scorte, scuola, scuole, scuro, secondi,
    secondo, sede, sedi, sedie, segreteria, seguiti, seleziona, semplice, senza, sera, serie, servizi, servizio,
    sessione, settembre, settimana, settimane, settore, settori, sezione, sfide, sfondi, sfondo, si, sicuro, sigle,
    simile, simili, sinistri, sintesi, sintomi, sistema, sistemi, siti, sito, soci, sociale, società, soggiorni, soldi,
    sole, solo, sommario, sondaggi, sonno, sopra, sorgente, sorgenti, sospeso, sotto, sottotitoli, spazio, speciale,
    specialità, specifiche, spesa, spese, spettacoli, spezie, spiagge, spiaggia, sport, squadra, squadre, stagione,
    stagioni, stampa, stanze, statale, stati, stato, stelle, stile, stili, stipendio, storia, storie, strada, strade,
    straniera, strumenti, strumento, struttura, strutture, studenti, studi, studio, su, successiva, sui, sul, sulla,
    suoni, suono, supporto, surgelati, sveglia, sviluppatore, sviluppo, tabella, tabelle, taglia, taglie, tappe, targa,
    tariffa, tariffe, tasse, tassi, tasso, tastiera, tavola, tavoli, teatro, tecnica, tema, temi, temperatura, tempi,
    tempo, terra, territorio, tessera, testi, testo, tipi, tipo, titoli, titolo, tornei, torneo, torte, totale, totali,
    tra, tracce, traccia, traduci, traffico, traguardi, trailer, trama, trasporti, tratta, tratte, tre, treni, treno,
    trucchi, trucco, tua, tue, tuo, tuoi, turni, turno, tutela, tutte, tutti, tutto, uffici, ufficio, ultima, ultime,
    ultimi, ultimo, un, una, unica, unico, unità, università, uno, uomini, uomo, uova, urgenti, usata, usate, usato,
    uscite, uso, utente, utenti, utili, utilizzo, vacanza, vacanze, vaccini, vai, valigie, valore, valori, valuta,
    valute, vari, variabili, varie, vasca, vecchi, veicoli, veicolo, veloce, veloci, velocità, vendita, vendite,
    venditore, venduti, venerdì, verde, verdura, verdure, verifiche, versione, versioni, vestiti, vetrina, via,
    viaggio, vicini, vicino, video, vie, villaggi, ville, vini, vino, visita, visite, viso, vista, viste, visti, vita,
    vitamine, vocali, voce, voci, volantini, volantino, voli, volo, volume, voti, voto, zaini, zona, zone

system:
  loading: ^caricamento (in corso|)$, ^(attendi|attendere) (prego|)$, ^un (momento|attimo)$, ^connessione in corso$
  seconds: 0 (secondo|secondi)
  grant: ^consenti$, ^(consenti solo|) mentre (usi l app|l app è in uso)$
  deny: ^rifiuta$, ^nega$, ^non consentire$
  install: ^installa$
  continue_install: ^continua (l|con l|) installazione$
  install_warning: installa comunque, app (dannosa|non sicura|bloccata), potrebbe (essere dannosa|danneggiare)
  do_not_send: ^non inviare$
  uninstall: ^disinstalla$
  buy: ^acquista (ora|con un tocco|)$
  cancel: ^annulla$
  cancel_download: ^annulla (il|) download$
  downloading: ^in attesa, ^(download|installazione|verifica) in corso$
  skip: ^salta$, ^ignora$, ^non ora$, ^no grazie$
  account_setup: ^completa (la|) configurazione (dell|) account$
  payment_option: (metodo|opzione|opzioni) di pagamento, carta di (credito|debito), utilizza (il|) codice
  store_section: >-
    ^(informazioni|info) (su questa app|su questo gioco|sull app|sul gioco)$, ^novità$, ^assistenza (per l|) app$,
    ^sicurezza dei dati$, ^sponsorizzato$, ^annuncio$, ^annunci$, ^(consigliati|suggeriti) per te$,
    ^(app|giochi) simili$
  no_space: spazio (di archiviazione|) insufficiente, ^libera spazio$
  wrong_country: non è disponibile nel tuo paese
  incompatible: dispositivo non è compatibile, non è (compatibile con|disponibile per) il tuo dispositivo
  not_found: (elemento|articolo) non trovato, impossibile trovare l elemento
  offline: ^sei offline$, ^nessuna connessione (a|) (internet|)$
  authentication: autenticazione (richiesta|necessaria|obbligatoria), (necessaria|richiesta) l autenticazione

phrases:
  search_term: di
  postcode: "20121"
  city: Roma
  name: Esempio
