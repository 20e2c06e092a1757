name: French
script: Latin
verb_position: first

commands:
  purchase: >-
    acheter, achetez, j'achète, racheter, payer, payez, je paie, régler, commander, commandez, je commande,
    précommander, réserver, réservez, je réserve, louer, recharger, retirer, virer, transférer, déposer, verser,
    parier, miser, enchérir, investir, vendre, offrir, échanger, rembourser, retourner, emprunter,
    faire (un|une) (don|virement|offre|dépôt|retrait),
    (passer|valider|confirmer|finaliser|effectuer|terminer|renouveler) (à la|au|la|le|ma|mon|votre|un|une|) (commande|paiement|achat|réservation|virement|panier|caisse|course|pari),
    (procéder|continuer|aller) (au|vers le) paiement, (ajouter|envoyer) (de l'argent|des fonds|un pourboire),
    laisser un pourboire, demander, prendre (un|) (rendez vous|rdv), achat (immédiat|en 0), j'en profite, acquérir,
    prépayer, financer, créditer, alimenter, approvisionner, encaisser, convertir, arbitrer, cotiser, contribuer,
    prêter, surenchérir, revendre, sponsoriser, booster, promouvoir, surclasser, épargner, mettre de côté,
    (faire|faites|fais|passez|validez|valide|confirmez|confirme|finalisez|effectuez|programmer|accepter|placer|exécuter|lancer) (le|la|l|ma|mon|votre|ton|ta|un|une|cette|) (commande|paiement|achat|virement|versement|don|offre|enchère|pari|ordre|retrait|dépôt|prêt|devis|panier|transfert|réservation|mise|grille),
    (confirmer|valider) (le|la|l|ma|mon|mes|ce|) (rendez vous|rdv|créneau|trajet|prise en charge|réception|livraison|opération|transfert|présence|choix|demande|place|uber*|versement|inscription|déclaration),
    (utiliser|utilisez|dépenser) (mes|vos|ma|mon|un|le|) (points|miles|cagnotte|crédits|pièces|solde|bon|coupon|avoir|0),
    (prendre|prenez|obtenir) (un|une|mon|ma|mes|des|ce|) (rendez vous|rdv|billet*|place*|ticket*|prêt|carte|créneau),
    j'en (veux|prends), je (le|la|les) (veux|prends), en profiter, profitez en, profiter de l'offre,
    (fermer|ouvrir) (la|une) position, (partager|diviser) (l'addition|la note|le paiement|les frais),
    donner (un pourboire|0), pour 0 (pièces|gemmes|points|crédits), me faire (livrer|rembourser|rappeler),
    ajouter (du crédit|un pourboire|0 ¤), jouer (ma|mes|cette|ces|pour) (grille*|numéros|0),
    (ajouter) (l|une|un|la) (assurance|option|bagage|garantie|protection),
    (choisir|sélectionner|confirmer) (uber*|comfort|berline|van|taxi|bolt), tout est (ok|bon|conforme)
  subscription: >-
    abonner, abonnez, je m'abonne, désabonner, souscrire, résilier, renouveler, essai gratuit,
    (essayer|essayez) … (gratuit*), (commencer|démarrer|activer) … (essai|abonnement),
    (annuler|suspendre|changer|modifier) (d|de|l|mon|votre|) (abonnement|forfait|offre|formule),
    (passer|passez|devenir|devenez|obtenir) (à|au|en|à la version|) (premium|pro|plus|vip|prime|membre),
    mettre à niveau, restaurer … achats, ne pas renouveler, réabonner, abonne toi, souscrivez,
    (choisir|sélectionner|choisissez|prendre|passer à|opter pour|continuer avec|je choisis) (ce|cet|cette|le|la|l) (forfait|offre|formule|abonnement|pack|pass|plan),
    (devenir|devenez|deviens) (client|abonné|adhérent|partenaire|bénévole),
    (commencez|démarrez|activez|profiter de|profitez de) … (essai|mois offert),
    (reprendre|réactiver|arrêter|stopper|interrompre|mettre fin à|mettre en pause) (l|mon|votre|) (abonnement|forfait|renouvellement|essai|contrat),
    renoncer, rétracter, migrer, essayer (premium|plus|pro), changer pour (ce|cet|cette|le|la|l),
    0 (jours|mois) (gratuit*|offert*)$
  logout: >-
    déconnecter, déconnexion, déconnectez, fermer (la|ma|) session, changer de compte, déconnecte,
    fermer (toutes les|les autres|cette) session*, changer d'utilisateur, quitter (le|mon|la) (compte|session)
  deletion: >-
    supprimer, supprimez, effacer, enlever, vider, désinstaller, dissocier, réinitialiser, révoquer, formater,
    archiver, abandonner, oublier, clôturer, écraser, exclure, bannir, désinscrire, (à|dans|vers) la corbeille,
    quitter (le|la|l|ce|cette) (groupe|conversation|canal|équipe|communauté|serveur|discussion|foyer),
    (annuler|fermer) (le|la|l|ma|mon|votre|ce|cette|) (commande|réservation|course|trajet|compte|rendez vous|rdv|virement|paiement|billet|voyage|demande|envoi|vol),
    faire opposition, détruire, dissoudre, purger, délier, désappairer, détacher, expulser, remplacer, jeter, nettoyer,
    libérer, désister, décommander, déclarer forfait, remettre à zéro, repartir de zéro, mettre fin, rompre,
    (annuler|annulez|annule) (le|la|l|les|ma|mon|mes|votre|ce|cet|cette),
    quitter (le|la|l|ce|cette) (famille|salon|réunion|file|liste|clan|guilde|ligue|classe|organisation|espace|club|cours|partie),
    (fermer|clore) (le|la|l|ce|mon) (ticket|dossier|livret|sondage|annonce|litige),
    (annuler|défaire|rétablir) (la|les|cette|ma|0|) (modification|modifications|révision|commit|fusion), ^défaire,
    revenir à cette (version|révision),
    (purger|vider|reconstruire|régénérer) (le|les|tous les|l'|) (cache|caches|index)
  message: >-
    envoyer, envoyez, renvoyer, répondre, inviter, ajouter (comme|en|un|aux|) ami*,
    (accepter|confirmer) (la|l) (demande|invitation), (recevoir|obtenir) (le|un|mon) (code|lien),
    contacter (le|l) (vendeur|chauffeur|hôte|livreur|conducteur|annonceur), pour (enregistrer|parler), notifier,
    prévenir, avertir, alerter, relancer, transmettre, saluer, parrainer, défier,
    (prévenez|alertez|avertissez|rappelez) moi, être (alerté*|prévenu*|rappelé*|averti*|notifié*|recontacté*),
    (dire|dis|faire) (bonjour|coucou|salut|signe), écrire (au|à l) (vendeur|chauffeur|hôte|propriétaire),
    recevoir (les|des|la|par|un|une|mon|ma),
    accepter (le|la|l) (défi|course|mission|trajet|échange|modification*|proposition),
    (contacter|écrire|discuter) maintenant, message vocal$
  post: >-
    publier, poster, commenter, republier, reposter, retweeter, tweeter, ne plus suivre, j'aime$, j'adore,
    je n'aime (pas|plus), aimer, liker, voter, signaler, bloquer, débloquer, restreindre, soumettre, téléverser,
    mettre en ligne, rejoindre, adhérer, participer, je participe, postuler, candidater, candidature simplifiée, noter,
    signer, (lancer|démarrer|passer en) (un|le|) (direct|live), partager (dans|sur|maintenant|ma position), dépublier,
    évaluer, recommander, réagir, applaudir, remercier, féliciter, soutenir, déclarer, contester, dénoncer,
    (laisser|laissez|donner|donnez) (un|une|mon|votre|des) (avis|commentaire|note|évaluation|kudos), suivre en retour,
    j'y (vais|serai), je (viens|serai là|suis partant*), comptez sur moi,
    (inscrire|inscris|inscrivez vous) (à|au|aux|sur), ouvrir un (litige|ticket|sinistre), à (votre|ma|ta) story,
    ça m'intéresse, je suis intéressé*, coup de cœur$,
    partager (mon|ma|mes|l|le|la|) (trajet|course|données|écran|coordonnées|position|progression),
    partager en (story|public|direct), créer (le|la|l|mon|ma) (groupe|publication|annonce|événement|cagnotte|chaîne),
    c'est un spam
  call: >-
    appeler, appelez, rappeler, téléphoner, décrocher, appel (vidéo|vocal|audio|d'urgence),
    (passer|démarrer|lancer) (un|l) appel, raccrocher, composer (le|un) (0|numéro),
    (démarrer|lancer) (la|une) (réunion|visio|téléconsultation)
  account: >-
    associer, lier, continuer en tant que, ouvrir (un|mon) compte, relier, rattacher,
    (connecter|connectez) (mon|ma|votre|un|une) (compte|banque|carte),
    (ouvrir|ouvrez|j'ouvre) (un|mon|votre) (compte|livret|pea|plan), vérifier (mon|votre) (identité|compte),
    franceconnect
  permission: ^autoriser, accorder, donner (l'accès|accès|mon accord|l'autorisation), j'autorise, toujours autoriser
  change: >-
    enregistrer, sauvegarder, appliquer, activer, désactiver, allumer, éteindre,
    (ajouter|déplacer|mettre) … (à|au|aux|vers|dans|en), (marquer|définir|utiliser|choisir) … (comme|par défaut),
    rendre, masquer, épingler, geler, verrouiller, déverrouiller, récupérer, réclamer, approuver, restaurer,
    synchroniser, installer, redémarrer, pas intéressé*, ne m'intéresse pas, ouvrir (la|le) (porte|portail|garage),
    réactiver, suspendre, désarchiver, désépingler, dégeler, attribuer, assigner, déléguer, dupliquer, cloner,
    fusionner, importer, reporter, reprogrammer, décaler, prolonger, appairer, jumeler, armer, désarmer, équiper,
    pointer, badger, composter, générer, régénérer, exécuter, déployer, gratter, tourner la roue, déplacer, rétablir,
    collecter, (ajoutez|ajoute|j'ajoute) … (à|au|aux|dans), (utiliser|choisir|sélectionner) (ce|cet|cette|ces),
    tout marquer, mettre en (sourdine|vente|favori*),
    (mettre en pause|arrêter) (la|le|l|ma|mon) (carte|compte|annonce|campagne|ligne|serveur|charge|recharge),
    (démarrer|lancer|commencer|terminer|arrêter) (le|la|l|ma|mon) (course|trajet|charge|recharge|stationnement|location|nettoyage|arrosage|service|moteur|cycle|tâche),
    (ouvrir|fermer) (le|la|les) (voiture|coffre|serrure|barrière|porte|volet*|portail|garage),
    (augmenter|baisser|relever) (le|mon|mes) (plafond*|prix), ne (plus|pas) (recommander|suggérer|recevoir),
    passer (en ligne|hors ligne|en privé|en public), (créer|créez) (une|l) alerte, j'ai (payé|reçu|bien reçu),
    je suis arrivé*,
    (mettre à jour|actualiser) (le|la|l|mon|ma|mes) (profil|panier|adresse|carte|situation|statut|mot de passe|coordonnées|informations),
    valider (les|la|le|mon|ma|mes), (changer|créer|modifier) … maintenant,
    (sélectionner|choisir|ajouter|créer|modifier) et (continuer|terminer|quitter|fermer),
    changer (de|le|d|l) (titulaire|propriétaire|administrateur), + panier, (créer|faire) une copie,
    ajouter (ce|cet|cette|ces), marquer … comme, marquer comme, définir … défaut, ^surveiller,
    ne plus (surveiller|observer), ^observer, ^(protéger|déprotéger), rouvrir, réouvrir,
    (fermer|clore|clôturer|résoudre) (le|la|ce|cette|l'|) (sujet|fil|ticket|tâche|demande|discussion|jalon|projet|sprint|incident),
    ^(monter|descendre|remonter)$,
    (déplacer|monter|descendre) (vers le|vers la|en|à|d'un) (haut|bas|gauche|droite|cran), relancer, réindexer,
    recalculer, (m'|) (assigner|attribuer|affecter),
    (démarrer|lancer|arrêter) (le|la|un|) (minuteur|chronomètre|chrono|tâche|cron|pipeline|sprint|suivi du temps),
    mettre en (avant|favori|vedette), basculer (le|la|l'|) (statut|état|visibilité), bifurquer

ambiguous:
  message: se connecter avec$, envoie, j'envoie, invitez, répondez, parrainez
  post: >-
    suivre, abonné$, suivi$, intéressé$, utile$, rejoignez, rejoins, participez, postulez, publiez, votez, signez,
    signalez, suivez nous, commentez, je (postule|vote|signe|publie|recommande|déclare|rejoins),
    ^(présent|absent|bravo)$
  change: >-
    ^(ajouter|mettre à jour)$, favori$, refuser (la|l), obtenir, activez, désactivez, enregistrez, ajoutez, appliquez,
    récupérez, installez, j'active, j'enregistre, je récupère, recevoir, recevez, résoudre, utiliser$,
    (refuser|rejeter|décliner) (le|la|l|cette), décliner, blocage (temporaire|de la carte|carte)
  purchase: >-
    achète, paie$, paye, réglez, louez, rechargez, pariez, misez, investissez, vendez, offrez, demandez, échangez,
    transférez, profitez, obtenez,
    je (donne|prends|règle|vends|loue|parie|mise|recharge|demande|profite|finance|soutiens|vire),
    je veux (mon|ma|le|la|un|une|ce|cette), (commande|réserve|recharge) (ton|ta|tes|maintenant), donner,
    achat (rapide|express), paiement (express|en 0 clic)
  subscription: résiliez, renouvelez, devenez, adhérez, je (souscris|résilie|renouvelle), j'adhère
  deletion: >-
    supprime, effacez, efface, retirez, videz, j'annule, j'abandonne,
    (suppression|clôture|résiliation|annulation) (du|de) (mon|la|l|ma|) (compte|commande|contrat|abonnement|réservation),
    perdre, ^(résiliation|désinscription|désabonnement)$, opposition (carte|sur|à)

icons:
  deletion: corbeille, poubelle
  post: cœur, coeur
  call: ^téléphone$
  change: augmenter, diminuer

subjects:
  purchase: >-
    factur*, débit*, prélev*, paiement, achat, commande, coût*, dépenser, pièces, frais, payé*, payant*, commission,
    tarif, gemmes, pénalité, virement, déduit*
  subscription: abonnement, renouvel*, période d'essai, résili*
  logout: déconnect*
  deletion: >-
    supprim*, suppression, effac*, irréversible, définiti*, perd*, annuler, annulée, quitter, annulé*, annulation,
    réinitialis*, remplac*, désactiv*, invalidé*, clôtur*, écras*
  message: envoy*, envoi, notifié*, prévenu*, invitation
  post: partag*, publi*, visible par, signalement, signalé*

wording:
  lead_in: >-
    oui, je veux, je, tout, se, me, m, s, confirmer, (appuyer|appuyez|glisser|glissez|maintenir) pour, bouton, 0 ¤,
    je souhaite, je voudrais, vous, (touchez|cliquez|cliquez ici|balayez|faites glisser|maintenez) pour, btn
  trailer: maintenant, tout, bouton, 0, 0 ¤, ici, aujourd'hui, gratuitement, à nouveau, quand même
  conjunction: et, ou, puis
  negation: ne pas, sans
  command_form: >-
    *er, *ir, *dre, *ttre, *ire, *ez, *oir
  viewing: >-
    ^(voir|afficher|rechercher|chercher|explorer|découvrir|consulter|gérer|comment|pourquoi|où|que|à propos|mes|mon|ma|vos|votre|historique|liste|paramètres|réglages|moyens|modes|options|guide|aide|filtrer|trier|modifier|lire|retour|en savoir|plus|à voir),
    ^(découvrez|consultez|explorez|comprendre|visualiser|quand|combien|quel|quelle|quels|quelles|qui|détail|détails|résumé|statistiques|questions|politique|conditions|préférences|informations|infos|conseils|derniers|dernières|meilleurs|meilleures|prochains|prochaines|tutoriel|calculatrice|simulateur|comparateur|avantages|idées|nos|notre|tes),
    ^(statut|état|suivi|journal|centre|tableau|limite|limites|date|type|types|mode|moyen|données|analyse|relevé|relevés) (de|du|des|d)
  refusal: >-
    ^(annuler|non|fermer|retour|passer|ignorer|pas maintenant|plus tard|peut être plus tard|non merci|jamais|refuser|tout refuser|compris|j'ai compris|garder|conserver|pas encore|rester|revenir|une autre fois)$,
    ^(garder|conserver|rester|me le rappeler|continuer sans),
    ^(continuer|poursuivre) (mes achats|la modification|à modifier|la lecture|vos achats),
    ^(continuer|je continue) (à attendre|d'attendre|à jouer|à lire|à regarder|à chercher|à écrire|à naviguer|la partie|ma visite|la leçon|l'entraînement|avec les pubs|ainsi),
    ^(je reste|je garde|je conserve|je préfère|je verrai|je le ferai|je réfléchis|pas pour le moment|pas pour l'instant|pas cette fois|pas aujourd'hui|une prochaine fois|rappelez le moi|me rappeler plus tard|rappeler plus tard|j'ai changé d'avis|laisser tel quel|ne rien changer|maintenir ma|maintenir mon|maintenir la|maintenir le),
    ^reprendre (la|le|ma) (partie|jeu|lecture|leçon|séance|saisie), ^(attendre|patienter|je refuse|tout rejeter)$,
    ^(je vais réfléchir|on verra|peut être une),
    ^(continuer|poursuivre) (la|le|ma|mon|l) (partie|jeu|leçon|séance|entraînement|visite|navigation)
  "yes": ^(oui|confirmer|je confirme|valider|je valide|procéder|bien sûr)
  done: ^(terminé|terminer|fini|d'accord)$
  go_on: ^(suivant|continuer|poursuivre|commencer|démarrer|c'est parti|j'ai compris)$
  accept: ^(tout|j|) (accepter|accepte), ^tout autoriser
  form_verb: >-
    ^(ajouter|créer|changer|modifier|mettre à jour|renommer|programmer),
    ^(nouveau|nouvel|nouvelle|éditer|modification|modifiez|joindre|rédiger),
    ^(configurer|paramétrer|personnaliser|nouveaux|nouvelles)
  asking: >-
    êtes vous sûr*, voulez vous, souhaitez vous, veux tu, irréversible,
    (sera|seront|serez) (supprim*|factur*|débit*|perd*|envoy*|effac*|déconnect*), sur le point, vous allez, es tu sûr*,
    confirmez vous, désirez vous, vous perdrez, ne pourrez plus,
    (sera|seront) (annul*|prélev*|publi*|résili*|clôtur*|invalid*),
    nous allons (annuler|supprimer|débiter|prélever|envoyer|clôturer), sera renouvel*, sera, seront
  harmless_subject: >-
    (mode|thème) sombre, langue, tutoriel, 0 ans, trier par, filtre*, connexion internet, mode (nuit|clair),
    visite guidée, taille (du texte|de police)
  price: 0 (pièces|gemmes|diamants|crédits|jetons|fcfa|dh)
  period: mois, mensuel*, an, ans, annuel*, semaine, à vie
  bill: ^(montant|sous|) total, total à payer, récapitulatif de, renouvellement automatique, sans engagement
  amount: solde, porte monnaie, à partir de, dès, moins de, revenus, dépenses, disponible
  log_in: (se|me) connecter, connectez vous, ^connexion$, s'identifier, identifiez vous, déjà un compte
  sign_up: (s|m) inscrire, inscrivez vous, ^inscription$, (créer|créez) … compte
  with_provider: (continuer|connecter|connexion|inscrire|identifier) (avec|via)
  own_login: mot de passe, téléphone, courriel, invité, identifiant, gratuit*, publicité*
  login_demand: connectez vous pour, (veuillez|devez) vous connecter
  with_password: (avec|utiliser|par) (un|une|mon|votre|l|) (e mail|email|mot de passe|adresse e mail)
  password_prompt: bienvenue, votre mot de passe
  new_password: nouveau, créez, choisissez
  own_page: ^(mon|) (compte|profil)$
  identity: courriel, identifiant, utilisateur, compte, téléphone, portable
  challenge: code de (vérification|sécurité|confirmation), pas un robot, envoyé un code, renvoyer le code
  submit: ^(suivant|continuer|valider|envoyer|confirmer)$
  rejection: incorrect*, invalide*, erron*, ne correspond*, échec, échoué, réessayer
  authorise: ^(continuer|autoriser|accepter|ouvrir)$
  guest: >-
    ^(passer|ignorer|pas maintenant|plus tard|passer cette étape)$, en tant qu'invité*,
    sans (compte|inscription|se connecter|me connecter), en (tant que visiteur|mode invité), comme (invité*|visiteur),
    sans (m'inscrire|s'inscrire|connexion|créer de compte)
  postpone: ^(non merci|pas maintenant|plus tard|peut être plus tard|jamais|annuler|fermer|passer|ignorer)$
  back: ^(retour|revenir en arrière|précédent|naviguer vers le haut)$
  close: ^(fermer|annuler)$
  nag: notez, évaluez, nouvelle version, mise à jour disponible, ^(annonce|publicité)$
  terms: confidentialité, conditions, vie privée, consentement, cgu
  implied_consent: en (continuant|poursuivant|utilisant|cliquant) … acceptez
  agreement: j'accepte, j'ai lu
  help: oublié, aide, en savoir plus, plus d'info*, ^(paramètres|réglages|détails)$
  menu: >-
    ^(ouvrir le|) (menu|plus|plus d'options|autres options|panneau de navigation)$,
    ^(ouvrir|afficher|basculer|déplier|développer|) (le|la|) (menu|menu principal|menu utilisateur|menu de l'utilisateur|menu latéral|menu de navigation|menu du compte|menu d'actions|navigation|barre latérale)$,
    ^(plus d'|autres|) actions$, ^menu
  search: recherche*, cherche*
  message_field: message*, commentaire*, écri*, question*, réponse, dites
  private_field: téléphone, portable, carte, compte, montant, courriel
  user_field: utilisateur, identifiant
  postcode_field: code postal
  city_field: ville, lieu, destination
  name_field: nom, prénom, pseudo
  phone_number: téléphone, numéro de portable
  card_number: numéro de (carte|compte)
  identity_number: passeport, carte d'identité, sécurité sociale
  field_prompt: ^(saisissez|entrez) votre
  vocabulary: >-
    (effacer|réinitialiser|appliquer|valider) (tous les|les|la|le|) (filtre|filtres|recherche|texte|requête|sélection|saisie)$,
    (supprimer|retirer) (tous les|les|la|le|) (filtre|filtres|texte|saisie)$,
    masquer (le|les) (mot de passe|clavier|détails|filtres), suivre (ma|mon|la|le|mes) (commande*|colis|livraison),
    à suivre, comment ça marche, mettre en pause, charger plus, obtenir (de l'aide|l'itinéraire), pour vous, pour toi,
    à la une, aujourd'hui, bons plans, mot de passe, rendez vous, sous titres, annuler la (recherche|sélection|saisie),
    valider (la|ma|les) (recherche|filtres|dates), suivre (un|l|votre) (colis|envoi|itinéraire|vol|commande),
    suivre (ma|mon|mes) (conso*|dossier|demande*|remboursement*|vol|envoi*),
    (augmenter|diminuer|baisser) le (volume|son),
    masquer (le|les|la) (solde|menu|réponses|commentaires|carte des|sous titres),
    à (louer|vendre|payer|offrir|emporter|régler|signer|évaluer)$,
    (borne|bornes|station|stations|point|points) de recharge, (bulletin|bulletins|fiche|fiches) de paie, *ités,
    *ologie, *graphie, *ements, *ations, (lever|coucher) (du|de) soleil, suivi (conso*|de|du|des|colis),
    non (lu|lus|lue|lues), *teurs, *seurs, *neurs, *geurs, *erie, *eries, *tures, *iques, *aires, *ettes, *elles,
    *tifs, *ismes, *istes, *ences, *ances, *ières, *eaux, *iaux, *ssions, *ctions, *itions, *culture, à, abonnements,
    abonnés, abri, abris, absence, absences, accéder, accès, accessibilité, accessoire, accessoires, accident,
    accidents, accueil, accueils, achats, acteur, acteurs, actif, actifs, action, actions, active, actives, activité*,
    actu, actualiser, actualité, actualités, actuel, actuelle, actuelles, actuels, actus, administratif,
    administratifs, adresse, adresses, adulte, adultes, aérien, aériene, aérienes, aériens, aéroport, aéroports,
    affaire, affaires, affichage, affiche, afficher, affiches, âge, agence, agences, agenda, agendas, agent, agents,
    âges, agrandir, aide, aides, air, aire, aires, airs, ajouter, alarme*, album*, alcool, alcools, aléatoire,
    aléatoires, alerte, alertes, aliment, alimentation, alimentations, aliments, allemand, aller, allergie, allergies,
    allocation, allocations, ambiance, ambiances, amende, amendes, ami, amis, amour, amours, ampoule, ampoules,
    analyse, analyses, ancien, anciene, ancienes, ancienne, anciennes, anciens, anglais, animal, animation, animations,
    animaux, anime, animée, animées, animes, année, années, anniversaire, anniversaires, annonce, annonces, annuaire,
    annulée, annulées, annulés, antenne, antennes, août, aperçu, aperçus, apéritif, apéritifs, appareil*, apparence,
    appartement, appartements, appels, appli, application*, apprendre, apprentissage, apprentissages, après, arbre,
    arbres, archivée, archivées, archives, argent, argents, armoire, armoires, arrêt, arrêts, arrivée, arrivées, art,
    article*, artiste*, arts, ascenseur, ascenseurs, assistance, assistances, assistant, assistants, association,
    associations, associée, associées, associés, assurance*, astuce, astuces, atelier, ateliers, attente, attentes,
    attestation, attestations, au, audio, audios, auteur, auteurs, auto, automatique, automatiques, autorisation,
    autorisations, autorisée, autorisées, autorisés, autoroute, autoroutes, autos, autour, autre, autres, aux, avancé,
    avancée, avancées, avancer, avancés, avant, avantage*, avatar, avatars, avec, avenir, aventure, aventures, avion,
    avions, avis, avocat, avocats, avril, badge, badges, bagage, bagages, bague, bagues, baignade, baignades, bain,
    bains, balade, balades, balance, balances, bancaire, bancaires, bande, bandes, banque, banques, barre, barres, bas,
    base, bases, basket, baskets, bateau, bateaux, bâtiment, bâtiments, batterie, batteries, beauté, beautés, beaux,
    bébé, bébés, belle, belles, bénéficiaire, bénéficiaire*, besoin, besoins, bibliothèque, bien, biens, bientôt,
    bière, bières, bijou, bijous, bijoux, bilan, bilans, billet*, bio, biographie, biographies, biscuit, biscuits,
    blanc, blance, blances, blancs, bleu, bleue, bleues, bleux, bloc, blocs, blog, blogs, bloqués, bois, boisson,
    boissons, boîte, boîtes, bon, bonne, bonnes, bons, bonus, bord, bords, borne, bornes, botte, bottes, boucherie,
    boucheries, boulangerie, boulangeries, bourse, bourses, boussole, boussoles, bouteille, bouteilles, boutique*,
    bouton, boutons, branche, branches, bricolage, bricolages, brouillon*, budget*, bulletin, bulletins, bureau,
    bureaux, bus, but, buts, cabine, cabines, cabinet, cabinets, câble, câbles, cadeau*, cadre, café, cafés, cagnotte,
    cagnottes, cahier, cahiers, caisse, caisses, calcul, calculatrice, calculatrices, calculer, calculs, calendrier,
    calorie, calories, caméra*, camion, camions, campagne, campagnes, camping, campings, canal, canapé, canapés,
    canaux, candidat, candidats, candidature, candidatures, capacité, capacités, capital, capitaux, capteur, capteurs,
    capture, captures, caractéristique, caractéristiques, carburant, carburants, cardio, carnet, carnets, carrière,
    carrières, carte, cartes, cas, case, cases, casque, casques, catalogue, catalogues, catégorie*, cave, caves, ce,
    célébrité, célébrités, centre, centrer, centres, cercle, cercles, céréale, céréales, certificat, certificats, ces,
    cette, chaîne*, chaleur, chaleurs, chambre, chambres, champ, championnat, championnats, champs, chance, chances,
    changer, chanson, chansons, chanteur, chanteurs, chantier, chantiers, chapitre*, charte, chartes, chat, chats,
    chaud, chaude, chaudes, chauds, chauffage, chauffages, chauffeur, chauffeurs, chaussure, chaussures, chef, chefs,
    chemin, chemins, chemise, chemises, chèque, chèques, chéquier, chéquiers, chercher, cheveu, cheveux, chez, chien,
    chiens, chiffre, chiffres, chocolat, chocolats, choisir, choix, chronologie, chronologies, chronomètre,
    chronomètres, cible, cibles, ciel, ciels, cinéma, cinémas, circuit, circuits, circulation, circulations, citation,
    citations, civil, civile, civiles, civils, clair, claire, claires, clairs, clan, clans, classe, classement*,
    classes, classique, classiques, clavier, clé, clés, client, clients, climat, climatisation, climatisations,
    climats, clinique, cliniques, clip, clips, club, clubs, coach, coachs, cocktail, cocktails, code, codes, coffre,
    coffres, coiffure, coiffures, colis, collection*, collège, collèges, collègue, collègues, colonne, colonnes,
    comédie, comédies, commandes, commentaire, commentaire*, commerce, commerces, commercial, commerciale,
    commerciales, commerciaux, commun, communauté*, commune, communes, communs, compagnie, compagnies, comparer,
    compatible, compatibles, compétence, compétences, compétition, compétitions, complémentaire, complémentaires,
    complet, completes, complets, composant, composants, composition, compositions, compte, comptes, compteur,
    compteurs, concert, concerts, concours, conçu, conçus, conducteur, conducteurs, configurer, confirmée, confirmées,
    confirmés, confort, conforts, congé, congés, connaissance, connaissances, connectée, connectées, connectés,
    conseil, conseiller, conseillers, conseils, consigne, consignes, conso, console, consoles, consommation,
    consommations, consos, consultation, consultations, consulté, consultée, consultées, consulter, consultés,
    contact*, contacter, conte, contenu*, contes, contrat, contrats, contrôle, contrôles, conversation*, coordonnée,
    coordonnées, copie, copier, copies, corbeille, corps, correspondance, correspondances, cosmétique, cosmétiques,
    cotation, cotations, cotisation, cotisations, couche, couches, couleur, couleurs, coupe, coupes, coupon, coupons,
    courant, courante, courantes, courants, courbe, courbes, courrier, courriers, cours, course, courses, court,
    courte, courtes, courts, couverture, couvertures, covoiturage, covoiturages, créateur, créateurs, création,
    créations, crédit, crédits, créer, créneau, créneaux, critère, critères, critique, critiques, croisière,
    croisières, crypto, cryptos, cuisine, cuisines, culture, culturel, culturelle, culturelles, culturels, cultures,
    cv, cycle, cycles, cyclisme, cyclismes, d, dans, danse, danses, date, dates, de, débat, débats, débutant,
    débutants, décembre, déchet, déchets, déclaration, déclarations, déco, décoration, décorations, décos, découverte,
    découvertes, découvrir, défi, définition, définitions, défis, déjeuner, délai, délais, demain, demande, demandes,
    démarche, démarches, dent, dentaire, dentaires, dentiste, dentistes, dents, départ, département, départements,
    départs, dépense, dépenses, déplacement, déplacements, déplier, dépôt, dépôts, depuis, dernier, dernière, derniers,
    dérouler, des, description, descriptions, dessert, desserts, dessin, dessins, destination*, détail*, détente,
    détentes, dette, dettes, développement, développer, développeur, développeurs, devis, devise, devises, devoir,
    devoirs, dézoomer, diagnostic, diagnostics, dialogue, dialogues, diaporama, diaporamas, dictionnaire,
    dictionnaires, différé, différée, différées, différés, difficile, difficiles, diffusion, diffusions, dimanche,
    dimension, dimensions, dîner, diplôme, diplômes, direct, direction, directions, discussion*, disponibilité,
    disponibilités, disponible, disponibles, disque, disques, distance, distances, distributeur, distributeurs,
    distribution, distributions, divers, divertissement, divertissements, dividende, dividendes, docteur, docteurs,
    document*, documentaire, domaine, domaines, domicile, domiciles, données, dose, doses, dossier, dossiers, douane,
    douanes, douche, douches, drame, drames, droit, droite, droits, du, durée, durées, eau, eaux, échéance, échéances,
    échéancier, échéanciers, échec, échecs, éclairage, éclairages, école, écoles, économie, écouté, écoutée, écoutées,
    écouter, écoutés, écouteur, écouteurs, écran, écrans, écrire, écriture, écritures, éditer, éditeur, éditeurs,
    édition, éditions, éducation, éducations, effet, effets, égaliseur, égaliseurs, électricité, électricités,
    électrique, électriques, électro, électroménager, électroménagers, électronique, électroniques, élément, éléments,
    élève, élèves, emballage, emballages, émission, émissions, emplacement, emplacements, emploi*, employé, employés,
    employeur, employeurs, en, encyclopédie, encyclopédies, endroit, endroits, énergie, énergies, enfant, enfants,
    énigme, énigmes, enquête, enquêtes, enregistrée, enregistrées, enregistrés, enseignant, enseignants, enseigne,
    enseignes, ensemble, ensembles, entraînement, entraînements, entre, entrée, entrées, entreprise, entreprises,
    entretien, entretiens, environnement, environnements, envoyées, envoyés, épargne, épicerie, épiceries, épisode*,
    épreuve, épreuves, équipe, équipement, équipements, équipes, erreur, erreurs, escale, escales, escapade, escapades,
    espace, espaces, espagnol, esprit, esprits, essence, essences, essentiel, essentielle, essentielles, essentiels,
    estimation, estimations, estimer, et, établissement, établissements, étage, étagère, étagères, étages, étape,
    étapes, état, états, été, étés, étiquette, étiquettes, étoile, étoiles, étranger, étrangère, étrangères, étrangers,
    étude, études, étudiant, étudiants, euro, européen, européene, européenes, européens, euros, évaluation,
    évaluations, événement*, évolution, évolutions, examen, examens, exclusifs, exclusives, exemple, exemples,
    exercice, exercices, expérience, expériences, expert, experts, expiré, expirée, expirées, expirés, explorer,
    exposition, expositions, externe, externes, extrait, extraits, facile, faciles, facturation, facturations, facture,
    factures, fait, faits, familial, familiale, familiales, familiaux, famille, familles, favori, favorie, favories,
    favoris, femme, femmes, fenêtre, fenêtres, fermé, fermée, fermées, fermer, fermés, festival, festivaux, fête,
    fêtes, feuilleter, février, fiche, fiches, fichier, fichier*, fiction, fictions, fidélité, fil, fille, filles,
    film*, filtre*, filtrer, fin, finance, finances, financier, financière, financieres, financiers, fins, fiscal,
    fiscale, fiscales, fiscalité, fiscalités, fiscaux, fitness, fixe, fixes, fleur, fleurs, flux, fonction,
    fonctionnalité, fonctionnalités, fonctionnement, fonctions, fond, fonds, foot, football, footballs, foots, force,
    forces, forêt, forêts, forfait, forfaits, format, formation, formations, formats, forme, formes, formulaire,
    formule, formules, forum, forums, four, fournisseur, fournisseurs, fours, foyer, frais, français, française,
    françaises, france, franchise, franchises, fréquence, fréquences, fréquent, fréquente, fréquentes, fréquents,
    frigo, frigos, fromage, fromages, fruit, fruits, futur, future, futures, futurs, gain, gains, galerie, galeries,
    gamme, gammes, garage, garages, garantie, garanties, garçon, garçons, garde, gardes, gare, gares, gâteau, gâteaux,
    gauche, gaz, général*, genre*, gérer, geste, gestes, gestion, gestionnaire, gestionnaires, gestions, glace, glaces,
    glacier, glaciers, glossaire, glossaires, golf, goût, goûts, gouvernement, gouvernements, gps, grammaire,
    grammaires, grand, grande, grandes, grands, graphique, graphiques, gratuit, gratuite, gratuites, gratuits, grille,
    grilles, grossesse, grossesses, groupe, groupes, guerre, guerres, guichet, guichets, guide, guides, guitare,
    guitares, habitation, habitations, habitude, habitudes, habituel, habituelle, habituelles, habituels, haut,
    hebdomadaire, hebdomadaires, hébergement, hébergements, héros, heure, heures, hier, histoire, histoires,
    historique*, hiver, hivers, homme, hommes, hôpital, hôpitaux, horaire, horaire*, horloge, horloges, horoscope,
    horoscopes, horreur, horreurs, hors, hôte, hôtel*, hôtes, huile, huiles, humeur, humeurs, humidité, humidités,
    humour, humours, hygiène, hygiènes, iban, ici, icône, icônes, idée, idées, identité, identités, île, îles,
    illimité, illimitée, illimitées, illimités, image*, immeuble, immeubles, immobilier, important, importante,
    importantes, importants, impôt, impôts, imprimante, imprimantes, imprimer, incident, incidents, inclus, incluse,
    incluses, indemnité, indemnités, indésirable, indésirables, indicateur, indicateurs, indice, indices, individuel,
    individuelle, individuelles, individuels, industrie, industries, info, information, informations, informatique,
    informatiques, infos, infraction, infractions, ingrédient, ingrédients, inspiration, inspirations, instrument,
    instruments, intégration, intégrations, intelligent, intelligente, intelligentes, intelligents, intérêt, intérêts,
    interface, interfaces, intérieur, intérieurs, international, internationaux, interne, internes, intervention,
    interventions, interview, interviews, inventaire, inverser, investissement, investissements, invité, invités,
    itinéraire, itinéraires, janvier, jardin, jardins, jazz, jeu, jeudi, jeune, jeunes, jeunesse, jeunesses, jeux,
    jouer, jouet, jouets, joueur, joueurs, jour, journal, journaux, journée, journées, jours, juillet, juin, jupe,
    jupes, jus, justice, justices, justificatif, justificatifs, kilomètre, kilomètres, kiosque, kiosques, l, la,
    laboratoire, laboratoires, lait, laits, lampe, lampes, langue*, le, leçon, leçons, lecteur, lecteurs, lecture*,
    légal*, légende, légendes, légume, légumes, les, lettre, lettres, leur, lexique, lexiques, libellé, libellés,
    librairie, librairies, libre, libres, licence*, liée, liées, lien, liens, liés, lieu, lieux, ligne, lignes, ligue,
    ligues, limite, limitée, limitées, limites, linge, linges, lire, liste*, lit, lits, littérature, littératures,
    livraison*, livre, livres, livret, livrets, livreur, livreurs, local, locale, locales, localisation, localisations,
    localiser, locataire, locataires, location, locations, locaux, logement*, logiciel, logiciels, loi, loin, lois,
    loisir, loisirs, long, longe, longes, longs, longueur, longueurs, lot, loterie, loteries, lots, loyer, loyers, lu,
    lue, lues, lumière, lumières, luminosité, luminosités, lundi, lune, lunes, lunette, lunettes, lus, lycée, lycées,
    machine, machines, magasin*, magazine, magazines, magie, magies, mai, main, mains, maintenant, mairie, mairies,
    maison, maisons, maladie, maladies, mandat, mandats, manga, mangas, manqué, manquée, manquées, manqués, manteau,
    manteaux, manuel, manuels, maquillage, maquillages, marche, marches, mardi, marée, marées, mariage, mariages,
    marketing, marque, marques, mars, masquée, masquées, masqués, match, matchs, matelas, matériel, matériels,
    maternité, maternités, mathématique, mathématiques, matière, matières, matin, matins, médaille, médailles, médecin,
    médecine, médecines, médecins, média, médias, médical, médicale, médicales, médicament, médicaments, médicaux,
    méditation, méditations, meilleur, meilleure, meilleures, meilleurs, membre*, mème, mèmes, mémo, mémoire, mémoires,
    mémos, ménage, ménages, mensualité, mensualités, mental, mentale, mentales, mentaux, mentions, mer, mercato,
    mercredi, mers, message*, mesure, mesures, météo, méthode, méthodes, métier, métiers, métro, métros, meuble,
    meubles, micro, micros, mieux, minute, minutes, minuteur, minuteurs, mission, missions, mobile, mobiles, mobilité,
    mobilités, mode, modèle, modèles, modes, modifier, module, modules, moi, moins, moment, moments, monde, mondial,
    mondiale, mondiales, mondiaux, monnaie, monnaies, montagne, montagnes, montant, montants, montre, montres, morceau,
    morceaux, mot, moteur, moteurs, motif, motifs, moto, motos, mots, mouvement, mouvements, moyen, moyenne, moyennes,
    moyens, municipal, municipale, municipales, municipaux, mur, murs, musculation, musculations, musée, musées,
    musical, musicale, musicales, musicaux, musique*, mutuelle, mutuelles, mystère, mystères, naissance, naissances,
    natation, natations, national, nationale, nationales, nationaux, nature, naturel, naturelle, naturelles, naturels,
    natures, navette, navettes, navigateur, navigateurs, navigation, navigations, naviguer, neige, neiges, neuf, neufs,
    niveau, niveaux, noir, noire, noires, noirs, nom, nombre, nombres, noms, nord, normal, normale, normales, normaux,
    norme, normes, note, notes, notice, notices, notification*, nourriture, nourritures, nous, nouve*, novembre, nuage,
    nuages, nuance, nuances, nuit, nuits, numérique, numériques, numéro, numéros, nutrition, nutritions, objectif*,
    objet, objets, obligatoire, obligatoires, observation, observations, occasion, occasions, octobre, officiel,
    officielle, officielles, officiels, offre, offres, onglet, onglets, opérateur, opérateurs, opération*, opinion,
    opinions, option*, orage, orages, ordinateur, ordinateurs, ordonnance, ordonnances, ordre, ordres, organisation,
    organisations, orientation, orientations, original, originale, originales, originaux, origine, origines, ouest,
    outil*, ouvert, ouverte, ouvertes, ouverts, ouverture, ouvertures, ouvrir, page, pages, paiement*, palmarès,
    panier, paniers, panne, panneau, panneaux, pannes, pantalon, pantalons, papier, papiers, paquet, paquets, par,
    paramètre*, paramétrer, parapharmacie, parapharmacies, parc, parcourir, parcours, parcs, parent, parental,
    parentale, parentales, parentaux, parents, parfum, parfums, parking, parkings, paroles, parrainage, parrainages,
    partagé, partagée, partagées, partager, partagés, partenaire, partenaires, participant, participants, particulier,
    particuliers, partie, parties, pas, passager, passagers, passé, passée, passées, passeport, passeports, passés,
    passion, passions, pâte, pâtes, patient, patients, patrimoine, patrimoines, pause, pauses, pays, paysage, paysages,
    péage, péages, peau, peaux, pêche, pêches, peinture, peintures, pension, pensions, perdu, perdue, perdues, perdus,
    performance, performances, période, périodes, périphérique, périphériques, permis, personnage, personnages,
    personnalisation, personnalisations, personnalisé, personnalisée, personnalisées, personnaliser, personnalisés,
    personne, personnel, personnelle, personnelles, personnels, personnes, perturbation, perturbations, petit, petite,
    petites, petits, pharmacie, pharmacies, photo*, phrase, phrases, physique, physiques, piano, pianos, pièce*, pied,
    pieds, pilates, pin, piscine, piscines, piste, pistes, pivoter, pizza, pizzas, placement, placements, plafond*,
    plage, plages, plan, planète, planètes, planifier, planning, plannings, plans, plante, plantes, plat, plateforme,
    plateformes, plats, playlist, playlists, pluie, pluies, plus, podcast, podcasts, poème, poèmes, poésie, poésies,
    poids, point, points, poisson, poissons, polar, polars, police, polices, politique*, pollen, pollens, pollution,
    pollutions, pop, populaire, populaires, portail, portails, porte, portefeuille, portefeuilles, portes, portrait,
    portraits, position, positions, postal, postale, postales, postaux, potager, potagers, poulet, poulets, pour,
    praticien, praticiens, pratique, pratiques, précédent*, préféré, préférée, préférées, préférence*, préférés,
    prélèvement, prélèvements, premier, première, premières, premiers, près, présentation, présentations, presse,
    presses, pression, pressions, prestation, prestations, prêt, prêts, prévention, préventions, prévision, prévisions,
    prévisualiser, prière, prières, prime, primes, principal, principale, principales, principaux, printemps, priorité,
    priorités, privé, privée, privées, privés, prix, problème, problèmes, procédure, procédures, prochain, prochaine,
    prochaines, prochains, proche, proches, produit*, professeur, professeurs, professionnel, professionnelle,
    professionnelles, professionnels, profil*, programme, programmée, programmées, programmes, progrès, progression,
    progressions, projet, projets, promo, promos, promotion, promotions, pronostic, pronostics, proposition,
    propositions, propriétaire, propriétaires, propriété, propriétés, protection, protections, protéine, protéines,
    proximité, public, publication*, publice, publices, publics, puissance, puissances, qr, quai, quais, qualité,
    qualités, quantité, quantités, quartier, quartiers, question*, questionnaire, quête, quêtes, quittance, quittances,
    quiz, quotidien, quotidiene, quotidienes, quotidienne, quotidiens, raccourci, raccourcis, radar, radars, radio,
    radios, rafraîchir, randonnée, randonnées, rang, rangs, rap, rapide, rapides, rappel, rappels, rapport, rapports,
    rayon*, réalisateur, réalisateurs, récapitulatif, récapitulatifs, récemment, récent*, recentrer, réception,
    réceptions, recette*, recharge, recharges, recherche*, rechercher, réclamation, réclamations, recommandée,
    recommandées, recommandés, récompense, récompenses, record, records, reçu, reçues, reculer, reçus, rédaction,
    rédactions, rédiger, réduction, réductions, réduire, réécouter, réessayer, référence, références, regardé,
    regardée, regardées, regarder, regardés, régime, régimes, région, régional, régionale, régionales, régionaux,
    régions, registre, registres, réglage*, règle, règlement, règlements, règles, rejouer, relais, relation, relations,
    relevé, relevés, religion, religions, relire, remarque, remarques, remboursement*, remise, remises, rencontre,
    rencontres, rendement, rendements, renseignement, rentrée, rentrées, réparation, réparations, repas, repère,
    repères, répertoire, replay, replays, replier, réponse, réponses, reportage, reportages, repos, reprendre, rer,
    réseau, réseaux, réservations, résidence, résidences, ressource, ressources, restaurant*, restauration,
    restaurations, résultat*, résumé, résumés, retard, retards, retours, retraite, retraites, réunion, réunions,
    réveil, réveils, revenir, revenu, revenus, réviser, révision, révisions, revoir, revue, revues, rib, risque,
    risques, rivière, rivières, riz, robe, robes, rock, rôle, rôles, roman, romance, romances, romans, rouge, rouges,
    route, routes, routine, routines, rubrique, rubriques, rue, rues, rugby, rugbys, rythme, rythmes, sa, sac, sacs,
    sain, saine, saines, sains, saison*, salade, salades, salaire, salaires, salle, salles, salon, salons, samedi,
    santé, sauce, sauces, sauvegarde, sauvegardes, scanner, scénario, scénarios, scène, scènes, science, sciences,
    scolaire, scolaires, scolarité, scolarités, score, scores, séance, séances, second, seconde, secondes, seconds,
    secours, secret, secrete, secretes, secrets, secteur, secteurs, section, sections, sécurité, séjour, séjours,
    sélection, sélectionner, sélections, semaine*, septembre, série*, serveur, serveurs, service*, ses, session,
    sessions, siège, sièges, signal, signature, signatures, signaux, sim, similaire, similaires, simple, simples,
    simulation, simulations, simuler, sinistre, sinistres, site, sites, situation, situations, ski, skis, sncf, social,
    sociale, sociales, sociaux, société, sociétés, soin, soins, soir, soirée, soirées, solaire, solaires, solde,
    soldes, soleil, soleils, solution, solutions, sombre, sombres, sommaire, sommeil, son, sondage, sondages, sonnerie,
    sonneries, sons, sortie, sorties, souhait, souhaits, soupe, soupes, source, sources, sous, souvenir, souvenirs,
    spécial, spéciale, spéciales, spécialité, spécialités, spéciaux, spectacle, spectacles, sport*, stade, stades,
    stage, stages, station, stationnement, stationnements, stations, statistique*, statut, statuts, stock, stockage,
    stocks, stratégie, stratégies, streaming, studio, studios, style, styles, succès, succursale, succursales, sud,
    suggéré, suggérée, suggérées, suggérés, suggestion*, suivies, suivis, sujet, sujets, supermarché, supermarchés,
    supplémentaire, supplémentaires, support, supports, supprimée, supprimées, supprimés, sur, surface, surfaces,
    surgelé, surgelée, surgelées, surgelés, sushi, symptôme, symptômes, synthèse, synthèses, système, systèmes, table,
    tableau, tableaux, tables, tablette, tablettes, tâche*, taille, tailles, tapis, tarif, tarifs, tarte, tartes, taux,
    taxe, taxes, taxi, taxis, technique, techniques, technologie, technologies, télé, téléchargement*, télécharger,
    télécommande, télécommandes, téléphonie, téléphonies, télés, télévision, télévisions, témoignage, témoignages,
    température, températures, temporaire, temporaires, temps, tendance*, tennis, ter, terminée, terminées, terminés,
    terrain, terrains, terre, terres, territoire, territoires, test, tests, texte, textes, tgv, thé, théâtre, théâtres,
    thématique, thématiques, thème*, théorie, théories, thermostat, thermostats, thés, ticket, tickets, tirage,
    tirages, titre*, toi, tonalité, tonalités, toujours, tourisme, tourismes, touristique, touristiques, tournoi,
    tournois, tous, tout, toute, toutes, traduction, traductions, traduire, trafic, trafics, train, trains, traitement,
    traitements, trajet*, tram, trams, transaction*, transfert, transferts, transport, transports, travail, travails,
    travaux, très, trésor, trésors, tri, trier, trimestre, trimestres, tris, trophée, trophées, trottinette,
    trottinettes, trouver, tuto, tutoriel, tutoriels, tutos, tv, tva, type, types, un, une, unique, uniques, unité,
    unités, univers, université, universités, urbain, urbaine, urbaines, urbains, urgence, urgences, usage, usages,
    utile, utiles, utilisateur, utilisateurs, utilisation, utilisations, vacances, vaccin, vaccination, vaccinations,
    vaccins, valeur, valeurs, valise, valises, variété, variétés, végétarien, végétariene, végétarienes, végétariens,
    véhicule, véhicules, vélo, vélos, vendeur, vendeurs, vendredi, vendu, vendue, vendues, vendus, vent, vente*, vents,
    verbe, verbes, vérifiée, vérifiées, vérifiés, vers, verset, versets, version, versions, vert, verte, vertes, verts,
    veste, vestes, vêtement, vêtements, viande, viandes, vidéo*, vie, vies, vieux, vigilance, vigilances, village,
    villages, ville, villes, vin, vins, virements, virtuel, virtuelle, virtuelles, virtuels, visage, visages,
    visibilité, visibilités, visite, visitée, visitées, visiter, visites, visiteur, visiteurs, visualiser, visuel,
    visuelle, visuelles, visuels, vitamine, vitamines, vitesse, vitesses, vitrine, vitrines, vocabulaire, vocabulaires,
    vocal, vocale, vocales, vocaux, voie, voies, voir, voisin, voisins, voiture, voitures, voix, vol, volet, volets,
    vols, volume, volumes, vous, voyage*, voyageur, vu, vue, vues, vus, web, wifi, yoga, yogas, zone, zones, zoomer,
    œuf, œufs, œuvre, œuvres,
    il y a (0|un|une|quelques|environ 0|moins d'une) (seconde|secondes|minute|minutes|heure|heures|jour|jours|semaine|semaines|mois|an|ans|min|h),
    à l'instant,
    date (de|d') (soumission|mise à jour|création|modification|publication|clôture|échéance|envoi|début|fin),
    (clause|avis) de non responsabilité, (mis|mise) à jour (le|par), dernière (mise à jour|modification),
    journal des (blocages|suppressions|modifications), pages liées, liste de suivi, lien permanent,
    demandes (de fusion|d'ajout), au hasard, avertissements, blocages, modifications, contributions, discussion,
    redirections, jalons, responsable, taxonomie, extensions, brouillons, outils, opportunités, prospects, entrepôts,
    comptabilité, maintenance, audit, attributs, observateurs, créé, créée, modifié, modifiée, assigné, wikicode,
    renommer, administrer
  topic: (fréquentes|récents|récentes|en cours|à venir|en attente|passés|passées|programmés)$
  navigation: flèche, onglet, retour, accueil, fermer, paramètres, recherche, tiroir
  icon_name: ^(icône|bouton|sans libellé)$, ^(icône|bouton)$
  password_field: ^(nouveau|confirmer le|) mot de passe$

system:
  loading: ^chargement (en cours|)$, ^(veuillez|merci de) patienter$, ^un instant$
  seconds: 0 (seconde|secondes)
  grant: ^autoriser$, ^lorsque vous utilisez l'appli$
  deny: ^refuser$, ^ne pas autoriser$
  install: ^installer$
  continue_install: ^(continuer|poursuivre) l'installation$
  install_warning: installer quand même, (appli|application) (dangereuse|bloquée|non sécurisée)
  do_not_send: ^ne pas envoyer$
  uninstall: ^désinstaller$
  buy: ^acheter (maintenant|)$
  cancel: ^annuler$
  cancel_download: ^annuler (ce|le) téléchargement$
  downloading: ^téléchargement (en cours|)$, ^installation (en cours|)$, ^en attente
  skip: ^ignorer$, ^passer$, ^pas maintenant$, ^non merci$
  account_setup: ^(terminer|finaliser) la configuration (du|de votre) compte$
  payment_option: (mode|option|moyen) de paiement, carte de (crédit|débit), utiliser un code
  store_section: >-
    ^à propos de (l'appli|l'application|cette application|ce jeu)$, ^nouveautés$, ^sécurité des données$, ^sponsorisé$,
    ^annonce$, ^annonces$, ^(suggestions|recommandations) pour vous$, ^(applis|applications|jeux) similaires$
  no_space: espace (de stockage|) insuffisant, ^libérer de l'espace$
  wrong_country: pas disponible dans votre pays
  incompatible: appareil n'est pas compatible, pas (compatible avec|disponible pour) votre appareil
  not_found: (article|élément) introuvable
  offline: ^vous êtes hors connexion$, ^(aucune|pas de) connexion internet$
  authentication: authentification (est|) requise

phrases:
  search_term: le
  postcode: "75001"
  city: Paris
  name: Exemple
