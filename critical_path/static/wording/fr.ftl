### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = Série Stim

## Shared

common-back = Retour
common-close = Fermer
common-cancel = Annuler
common-loading = Chargement…
common-try-again = Réessayer
common-theme = Thème
common-unreachable = Serveur injoignable. Vérifie ta connexion et réessaie.
common-not-loaded = Échec du chargement
common-not-loaded-why = Vérifie ta connexion, puis recharge la page.
common-playing-as = Tu joues en tant que { $name }.
common-not-you = Ce n’est pas toi ? Se déconnecter
common-streak =
    { $days ->
        [one] { -streak } de { $days } jour
       *[other] { -streak } de { $days } jours
    }
common-xp = { $total } { -xp }
common-level = Niveau { $level }
common-next-board = Prochaine grille à { $time }
common-seconds = { $seconds } s

## The connection

link-reconnecting = Reconnexion… Continue de jouer.
link-offline = Hors ligne. Continue : ta victoire comptera.
link-taken-over = Partie ouverte ailleurs
link-taken-over-why = Cette grille est ouverte dans un autre onglet ou sur un autre appareil.
link-picked-up = Tes coups joués sur l’autre appareil ont été repris.
link-play-here = Jouer ici
error-offline = Tu es hors ligne
error-offline-why = Il faut du réseau pour ouvrir une grille. Ensuite, tu peux jouer sans.
error-store_down = Un instant
error-store_down-why = Le serveur ne peut pas ouvrir la grille pour l’instant. Rien n’est perdu.
error-no_such_puzzle = Grille introuvable
error-no_such_puzzle-why = Elle a peut-être quitté le catalogue.
error-not_offered = Pas encore disponible
error-not_offered-why = Ce jeu n’est pas encore disponible pour ton compte. Merci de ta visite.
error-day_over = Cette journée est finie
error-day_over-why = Une nouvelle grille est prête.
error-unexpected = Un problème est survenu
error-unexpected-why = Rien n’est perdu.

## Saving a win

save-saving = Enregistrement…
save-saved = Enregistré
save-safe = Ta victoire est à l’abri sur cet appareil, tu peux fermer l’onglet. Elle sera envoyée d’ici ta prochaine visite.
save-keep-open = Garde cette page ouverte jusqu’à ce que ta victoire soit enregistrée.
save-sign-in-needed = Ta victoire est gardée sur cet appareil. Connecte-toi pour l’enregistrer.
save-sign-in = Se connecter
save-storage-denied = Ce navigateur empêche le jeu de stocker quoi que ce soit. Garde cette page ouverte jusqu’à ce que ta victoire soit enregistrée.
save-duplicate = Une autre de tes parties a été enregistrée avant pour ce jour-là : c’est son résultat qui compte.
save-rejected = Le serveur n’a pas pu confirmer ta dernière victoire, elle ne compte donc pas. L’équipe du site peut rétablir cette journée.
save-too_late = Une victoire vieille de plus de 30 jours est arrivée trop tard. L’équipe du site peut rétablir cette journée.

## Before and after a game

screen-practice = Entraînement
screen-ready = Trace le chemin du jour
screen-ready-practice = Quand tu veux
screen-goal = Tourne les tuyaux pour que la lumière atteigne chaque tuile.
screen-resumable = Ta grille est telle que tu l’as laissée.
screen-start = Commencer
screen-resume = Reprendre
screen-yesterday = Finir la grille d’hier
screen-finish-day = Finir la grille du { $date }
screen-play-day = Jouer la grille du { $date }
screen-day-open = La grille du { $date } reste ouverte pour toi jusqu’à { $time }. Elle compte dans ta { -streak }.
screen-calm = Mode zen : masquer le chrono
screen-sound = Son : les lampes jouent des notes
screen-help = Comment jouer
screen-paused = En pause
screen-paused-why = Prends ton temps. La grille t’attend.
screen-done = Tu as déjà tracé le chemin du jour
screen-solved-board = Ta grille résolue
screen-level-select = Choix du niveau
screen-today = Aller à la grille du jour

## Each weekday's kind of board

character-avenues = Avenues
character-avenues-line = De longues lignes droites. Les murs te guident.
character-lanterns = Lanternes
character-lanterns-line = Des lampes partout, jamais reliées deux à deux.
character-river = Rivière
character-river-line = Un long cours qui serpente loin de sa source.
character-courtyard = Cour
character-courtyard-line = Des tuyaux le long des murs, toutes les lampes au centre.
character-lace = Dentelle
character-lace-line = Pas un tuyau droit. Gare aux boucles.
character-harbour = Port
character-harbour-line = Les lampes sur la rive, des boucles à éviter au large.
character-islands = Îles
character-islands-line = Des lampes en grappes. N’en isole aucune.

## In play

play-board = Grille
play-controls = Commandes
play-clock = Temps
play-progress = Lumière : { $lit } sur { $total }
play-pause = Pause
play-undo = Annuler
play-redo = Rétablir
play-reverse = Inverser
play-pin = Fixer
play-reset = Effacer
play-hint = Indice
play-reverse-why = Toucher tourne dans le sens antihoraire
play-pin-why = Toucher fixe ou libère une tuile
play-pinning = Toucher fixe ou libère. Rappuie sur Fixer pour tourner les tuiles.
play-method = Pars des murs et avance vers le centre.
play-skip = Passer
play-cost-first = 15 s, 1 étoile
play-cost-next = 15 s
play-cost-practice = 1 étoile
play-cost-free = Gratuit
play-cost-offline = Hors ligne
play-hint-pending = Recherche d’un indice…
play-hint-says = Indice : la tuile { $place } doit s’ouvrir { $ends }. { $why }
play-hint-plain = Tourne la tuile encadrée jusqu’à ce qu’elle rejoigne les flèches.
play-ask-reset = Recommencer la grille ?
play-ask-reset-why = Toutes les tuiles reviennent au départ et sont libérées.
play-ask-reset-star = Toutes les tuiles reviennent au départ et sont libérées. Cela compte comme une retouche et coûte une étoile.
play-ask-reset-yes = Recommencer
play-was-reset = Grille remise à zéro.
play-refused-pinned = Cette tuile est fixée. Libère-la pour la tourner.
play-refused-not_playing = La partie n’est pas en cours.
play-refused-nothing = Rien à changer.
play-refused-needs_network = Les indices demandent du réseau. Tu peux continuer sans.
play-split = Aucune fuite, mais la grille est coupée : les tuiles rayées sont isolées du reste.
play-island = Les tuiles rayées sont isolées du reste.
play-loop = Les tuyaux en pointillé forment une boucle : l’un d’eux est mal tourné.
play-pans = Cette grille est plus large que l’écran. Fais-la glisser pour voir le reste.

## Tiles, as a screen reader speaks them

tile-label = { $place }, { $shape }, s’ouvre { $ends }, { $states }
tile-source-label = { $place }, source, { $shape }, s’ouvre { $ends }, { $states }
tile-place = ligne { $row }, colonne { $column }
tile-lamp = lampe
tile-end = impasse
tile-straight = ligne droite
tile-corner = coude
tile-tee = raccord en T
tile-cross = croix
tile-up = en haut
tile-right = à droite
tile-down = en bas
tile-left = à gauche
tile-lit = allumée
tile-dim = éteinte
tile-pinned = fixée
tile-loop = dans une boucle
tile-island = isolée
tile-hinted = visée par l’indice
tile-reason = raison de l’indice
tile-around = haut : { $up }. droite : { $right }. bas : { $down }. gauche : { $left }.
tile-side-wall = mur
tile-side-joined = reliée
tile-side-open = bout ouvert
tile-side-offered = un tuyau pointe ici
tile-side-blank = pas de tuyau
tile-turned = Tuile tournée : { $label }. Tuiles reliées : { $lit } sur { $total }.
tile-was-pinned = Tuile fixée : { $place }.
tile-was-unpinned = Tuile libérée : { $place }.

## The result

result-title = Chemin tracé
result-perfect = Parfait
result-announce = Grille terminée. Tu as fini en { $time }.
result-announce-practice = Grille terminée.
result-stars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
result-solved = Résolu
result-hints =
    { $count ->
        [0] Sans indice
        [one] { $count } indice
       *[other] { $count } indices
    }
result-reworks =
    { $count ->
        [0] Sans retouche
        [one] { $count } retouche
       *[other] { $count } retouches
    }
result-restored = Cette journée a été rétablie pour toi.
result-review = Ton chemin critique
result-earned = Tu gagnes { $total } { -xp } ({ $base } de base + { $bonus } de bonus de vitesse).
result-ranked = Plus rapide que { $percentile } % des joueurs aujourd’hui.
result-first = Parmi les premiers aujourd’hui.
result-uncompared = Impossible de charger la comparaison du jour.
result-ranked-then = Plus rapide que { $percentile } % des joueurs ce jour-là.
result-first-then = Parmi les premiers ce jour-là.
result-uncompared-then = Impossible de charger la comparaison de ce jour-là.
result-quicker = { $by } de moins que ton temps habituel de { $usual }.
result-slower = { $by } de plus que ton temps habituel de { $usual }.
result-usual = Pile ton temps habituel de { $usual }.

## What a win adds to

tree-title = Ton arbre
tree-lamps =
    { $count ->
        [one] { $count } lampe
       *[other] { $count } lampes
    }
tree-label = Ton arbre : { $lamps }, une par victoire.
tree-about = Cet arbre est à toi. Chaque victoire ajoute une lampe.
tree-key = Chaque victoire ajoute une lampe. Un Parfait brille en blanc, et une sur 25 est une étoile.
level-reached = Niveau { $level } atteint
level-ahead = Encore { $xp } { -xp } avant le niveau { $level }
reward-best = Ton meilleur temps sur { $character }, de { $by }.
reward-unlocked = Thème { $theme } débloqué
reward-try-on = Essayer
reward-take-off = Revenir
reward-tomorrow = Demain : { $character }

## Themes

theme-name-default = Classique
theme-name-forest = Forêt
theme-name-midnight = Minuit
theme-name-solar = Solaire

## Signing in

screen-recovery-offer = Obtenir ton code de secours
sign-in-title-login = Connecte-toi pour jouer
sign-in-title-register = Crée ton compte
sign-in-title-recover = Choisis un nouveau mot de passe
sign-in-lead-login = Une grille par jour. Environ deux minutes.
sign-in-lead-register = Tourne les tuyaux pour que la lumière atteigne chaque tuile. Une grille par jour, en deux minutes environ.
sign-in-lead-recover = Utilise le code de secours que tu as gardé.
sign-in-action-login = Se connecter
sign-in-action-register = Créer mon compte
sign-in-action-recover = Valider
sign-in-link-login = J’ai déjà un compte
sign-in-with-taken-name = C’est le tien ? Se connecter
sign-in-link-register = Créer un compte
sign-in-link-recover = Mot de passe oublié ?
sign-in-name = Nom
sign-in-password = Mot de passe
sign-in-new-password = Nouveau mot de passe
sign-in-password-help = Au moins 8 caractères.
sign-in-first-password-help = Au moins 8 caractères. Pas besoin d’e-mail.
sign-in-code = Code de secours
sign-in-session-ended = Ta session a pris fin sur cet appareil. Connecte-toi pour reprendre où tu en étais.
sign-in-host-only = Ouvre le jeu depuis l’appli ou le site qui le propose : la connexion sera automatique.
sign-in-session-ended-host-only = Ta session a pris fin sur cet appareil. Rouvre le jeu depuis ton appli pour continuer.
sign-in-through-host = Se connecter
sign-in-through-host-instead = Utiliser ton compte habituel
sign-in-link-failed = Ce lien de connexion n’est plus valable. Reconnecte-toi pour jouer.
sign-in-handoff-failed = Ce lien de connexion n’est plus valable. Rouvre le jeu depuis ton appli.

## The server's refusals, by their code

refusal-bad_credentials = Ce nom et ce mot de passe ne correspondent pas.
refusal-bad_credentials-code = Ce nom et ce code de secours ne correspondent pas.
refusal-name_taken = Ce nom est déjà pris.
refusal-wrong_password = Ce n’est pas ton mot de passe actuel.
refusal-bad_request = Vérifie ta saisie et réessaie.
refusal-bad_request-name = Un nom compte 1 à 40 caractères visibles.
refusal-bad_request-password = Un mot de passe compte 8 à 256 caractères.
refusal-too_many_tries = Trop d’essais. Réessaie { $when }.
refusal-busy = Le serveur est occupé. Réessaie dans un instant.
refusal-sign_in_needed = Connecte-toi d’abord.
refusal-wrong_player = Quelqu’un d’autre s’est connecté depuis l’ouverture de cette page.
refusal-left_to_host = Cela se fait dans l’appli d’où tu viens.
refusal-unknown_push_service = Le serveur n’utilise pas le service de notifications de ce navigateur.
refusal-other = Ça n’a pas marché. Réessaie dans un instant.

## The recovery code

recovery-title = Garde ton code de secours
recovery-why = C’est le seul moyen de revenir si tu oublies ton mot de passe, et il ne s’affiche qu’une fois.
recovery-copy = Copier le code
recovery-copied = Copié.
recovery-copy-by-hand = Sélectionné, à toi de le copier.
recovery-done = Terminé
recovery-new-code = Nouveau code de secours
recovery-new-code-why = C’est le seul moyen de revenir si tu oublies ton mot de passe. Les anciens codes ne marcheront plus.
recovery-replaced = Un code plus récent a remplacé celui-là, qui ne marche plus. Tu peux en créer un autre ici.
recovery-current-password = Mot de passe actuel
recovery-make = Créer un nouveau code
recovery-decline = Non merci

## How to play

tutorial-board = Grille d’exemple
tutorial-goal = Allume toutes les tuiles sans laisser de tuyau ouvert.
tutorial-wall = Pars d’un mur
tutorial-wall-how = Aucun tuyau ne doit viser un mur : ce coude n’a qu’un sens possible. Touche-le pour le tourner.
tutorial-neighbour = Une tuile sûre décide de sa voisine
tutorial-neighbour-how = Le coude vise cette lampe, qui doit donc lui faire face. Touche-la jusqu’à les relier.
tutorial-pin = Appui long pour fixer
tutorial-pin-how = Cette lampe est sûre. Fais un appui long, ou appuie sur P, pour ne pas la tourner par erreur.
tutorial-finish = Avance vers le centre
tutorial-finish-how = Deux autres tuiles visent un mur. Tourne-les, la lumière fera le reste.
tutorial-progress = Étape { $step } sur { $steps }
tutorial-next = { $title }. { $how }
tutorial-where = La tuile est { $place }.
tutorial-elsewhere = Essaie d’abord la tuile encadrée.
tutorial-hold-longer = Appuie un peu plus longtemps, ou choisis Fixer puis touche-la.
tutorial-solved = Tout est allumé. Trois étoiles font un Parfait :
tutorial-star-solved = Allume toute la grille.
tutorial-star-hints = Trouve par toi-même.
tutorial-star-reworks = Tourne une tuile à coup sûr, et n’y reviens plus.
tutorial-done = Compris
tutorial-skip = Passer la leçon
tutorial-more = Commandes et raccourcis

## The table of controls

controls-action = Action
controls-pointer = Doigt ou souris
controls-keys = Clavier
controls-gamepad = Manette
controls-move = Se déplacer
controls-move-keys = Flèches, Tab
controls-move-gamepad = Croix
controls-turn = Tourner
controls-turn-pointer = Toucher
controls-turn-keys = Entrée, Espace
controls-back = Tourner à l’envers
controls-back-pointer = Clic droit, Inverser
controls-back-keys = Maj + Entrée
controls-pin-pointer = Appui long, clic molette, Fixer
controls-run = Fixer une série
controls-run-pointer = Glisser
controls-run-keys = Maj + Flèches
controls-undo-keys = U, Ctrl+Z
controls-redo-keys = Y, Ctrl+Y
controls-pause-gamepad = Menu
controls-describe = Décrire les côtés
controls-help = Aide

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = Le tuyau du haut pointe ici, donc cette lampe doit pointer vers le haut.
hint-lamp-offered-right = Le tuyau de droite pointe ici, donc cette lampe doit pointer vers la droite.
hint-lamp-offered-down = Le tuyau du bas pointe ici, donc cette lampe doit pointer vers le bas.
hint-lamp-offered-left = Le tuyau de gauche pointe ici, donc cette lampe doit pointer vers la gauche.
hint-straight-offered-up = Le tuyau du haut pointe ici, donc ce tuyau droit doit être vertical.
hint-straight-offered-right = Le tuyau de droite pointe ici, donc ce tuyau droit doit être horizontal.
hint-straight-offered-down = Le tuyau du bas pointe ici, donc ce tuyau droit doit être vertical.
hint-straight-offered-left = Le tuyau de gauche pointe ici, donc ce tuyau droit doit être horizontal.
hint-straight-wall-up = Ce tuyau droit ne peut pas viser le mur du haut, donc il doit être horizontal.
hint-straight-wall-right = Ce tuyau droit ne peut pas viser le mur de droite, donc il doit être vertical.
hint-straight-wall-down = Ce tuyau droit ne peut pas viser le mur du bas, donc il doit être horizontal.
hint-straight-wall-left = Ce tuyau droit ne peut pas viser le mur de gauche, donc il doit être vertical.
hint-straight-refused-up = La tuile du haut n’a pas de tuyau de ce côté, donc ce tuyau droit doit être horizontal.
hint-straight-refused-right = La tuile de droite n’a pas de tuyau de ce côté, donc ce tuyau droit doit être vertical.
hint-straight-refused-down = La tuile du bas n’a pas de tuyau de ce côté, donc ce tuyau droit doit être horizontal.
hint-straight-refused-left = La tuile de gauche n’a pas de tuyau de ce côté, donc ce tuyau droit doit être vertical.
hint-tee-wall-up = Ce T ne peut pas viser le mur du haut, donc il doit pointer vers la gauche, le bas et la droite.
hint-tee-wall-right = Ce T ne peut pas viser le mur de droite, donc il doit pointer vers le haut, la gauche et le bas.
hint-tee-wall-down = Ce T ne peut pas viser le mur du bas, donc il doit pointer vers la gauche, le haut et la droite.
hint-tee-wall-left = Ce T ne peut pas viser le mur de gauche, donc il doit pointer vers le haut, la droite et le bas.
hint-tee-refused-up = La tuile du haut n’a pas de tuyau de ce côté, donc ce T doit pointer vers la gauche, le bas et la droite.
hint-tee-refused-right = La tuile de droite n’a pas de tuyau de ce côté, donc ce T doit pointer vers le haut, la gauche et le bas.
hint-tee-refused-down = La tuile du bas n’a pas de tuyau de ce côté, donc ce T doit pointer vers la gauche, le haut et la droite.
hint-tee-refused-left = La tuile de gauche n’a pas de tuyau de ce côté, donc ce T doit pointer vers le haut, la droite et le bas.
hint-wall-up = Cette tuile ne peut pas viser le mur du haut.
hint-wall-right = Cette tuile ne peut pas viser le mur de droite.
hint-wall-down = Cette tuile ne peut pas viser le mur du bas.
hint-wall-left = Cette tuile ne peut pas viser le mur de gauche.
hint-offered-up = Le tuyau du haut pointe ici et doit être raccordé.
hint-offered-right = Le tuyau de droite pointe ici et doit être raccordé.
hint-offered-down = Le tuyau du bas pointe ici et doit être raccordé.
hint-offered-left = Le tuyau de gauche pointe ici et doit être raccordé.
hint-refused-up = La tuile du haut n’a pas de tuyau de ce côté.
hint-refused-right = La tuile de droite n’a pas de tuyau de ce côté.
hint-refused-down = La tuile du bas n’a pas de tuyau de ce côté.
hint-refused-left = La tuile de gauche n’a pas de tuyau de ce côté.
hint-so-up = Cette lampe doit donc pointer vers le haut.
hint-so-right = Cette lampe doit donc pointer vers la droite.
hint-so-down = Cette lampe doit donc pointer vers le bas.
hint-so-left = Cette lampe doit donc pointer vers la gauche.
hint-so-right-left = Ce tuyau droit doit donc être horizontal.
hint-so-up-down = Ce tuyau droit doit donc être vertical.
hint-so-up-right = Ce coude doit donc pointer vers le haut et la droite.
hint-so-right-down = Ce coude doit donc pointer vers le bas et la droite.
hint-so-down-left = Ce coude doit donc pointer vers le bas et la gauche.
hint-so-up-left = Ce coude doit donc pointer vers le haut et la gauche.
hint-so-right-down-left = Ce T doit donc pointer vers la gauche, le bas et la droite.
hint-so-up-down-left = Ce T doit donc pointer vers le haut, la gauche et le bas.
hint-so-up-right-left = Ce T doit donc pointer vers la gauche, le haut et la droite.
hint-so-up-right-down = Ce T doit donc pointer vers le haut, la droite et le bas.
hint-so-source-up = La source doit donc pointer vers le haut.
hint-so-source-right = La source doit donc pointer vers la droite.
hint-so-source-down = La source doit donc pointer vers le bas.
hint-so-source-left = La source doit donc pointer vers la gauche.
hint-pinned = Cette tuile est fixée dans le mauvais sens. Libère-la d’abord.
hint-trusted = Une coche signale une tuile déjà juste.
hint-walls = Elle ne peut viser aucun des deux murs.
hint-sides-2-0 = Deux tuyaux pointent ici.
hint-sides-3-0 = Trois tuyaux pointent ici.
hint-sides-1-1 = Un tuyau pointe ici, et un côté est bloqué.
hint-sides-0-2 = Deux côtés sont bloqués.
hint-sides-0-3 = Trois côtés sont bloqués.
hint-lamps = Tout autre sens possible relierait deux lampes, ainsi isolées.
hint-loop = Tout autre sens possible fermerait la boucle en pointillé.
hint-island = Tout autre sens possible isolerait les tuiles rayées.
hint-loop-or-island = Tout autre sens possible fermerait la boucle ou isolerait les rayures.
hint-first =
    { $count ->
        [one] La tuile cerclée est déjà juste.
       *[other] Les tuiles cerclées sont déjà justes.
    }
hint-ahead = En partant des murs, on déduit le tuyau pâle.
hint-pin-clash = Ce sens ne lui convient pas.
hint-pin-lamps = Ce sens relie deux lampes, ainsi isolées.
hint-pin-loop = Ce sens fermerait la boucle en pointillé.
hint-pin-island = Ce sens isolerait les tuiles rayées.
hint-lapsed = L’indice repose sur le tuyau pâle, tourné depuis.
hint-loop-spoken = Un autre sens fermerait une boucle passant par { $places }.
hint-island-spoken = Un autre sens isolerait { $places }.
hint-first-spoken = D’abord, { $place } est déjà juste.
hint-then-spoken = Maintenant, { $place }.
hint-ahead-spoken = En partant des murs, on déduit { $places }, et ce sens ne convient pas.
hint-lapsed-spoken = Il repose sur le sens de { $places } au moment de ta demande.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = Ta partie, coup par coup
review-thinking = Réflexion…
review-skip = Passer au chemin
review-watch = Revoir la partie
review-watch-again = Revoir encore
review-offline = Ta victoire est à l’abri. Son chemin s’affichera ici dès que le serveur répondra.
review-unsaved = Ta victoire est en cours d’enregistrement. Son chemin s’affichera dans un instant.
review-closed = Le chemin s’affiche une fois la victoire enregistrée, et tant que sa grille reste jouable.
review-chain =
    { $steps ->
        [one] La plus longue chaîne logique : { $steps } étape.
       *[other] La plus longue chaîne logique : { $steps } étapes.
    }
review-reworked =
    { $tiles ->
        [one] Tu as retouché { $tiles } tuile.
       *[other] Tu as retouché { $tiles } tuiles.
    }
review-steps = Chaque tuile de la chaîne aide à trouver la suivante.
review-step = Ligne { $row }, colonne { $column }.
review-crux-step = Ligne { $row }, colonne { $column } : le passage clé.
review-reworked-tile = Tu as retouché la tuile ligne { $row }, colonne { $column }.
review-crux = La tuile cerclée est le passage clé.
review-crux-found = Après { $time } de pause, tu l’as bien tournée. Tu as trouvé le point dur.
review-crux-first_go = Tu l’as bien tournée du premier coup.
review-crux-hinted = Un indice te l’a montrée.
review-crux-tried = Tu y as essayé plusieurs sens, et tu as fini par trouver.
review-crux-returned = Tu l’avais juste du premier coup, et tu l’as retouchée plus tard.
review-hints =
    { $count ->
        [one] { $count } indice a ajouté { $time }.
       *[other] { $count } indices ont ajouté { $time }.
    }
review-smooth = Ni pause, ni indice, ni retouche. D’une seule traite.
review-steady = Tu as continué jusqu’à allumer toutes les lampes.
review-pause-opening = Ta plus longue pause fut la première : { $time } avant ton premier coup.
review-pause-tile = Ta plus longue pause, { $time }, précède la ligne { $row }, colonne { $column }.
review-pause-hint = Ta plus longue pause, { $time }, s’est finie par un indice.
review-pause-reset = Après ta plus longue pause, { $time }, tu as recommencé.

## Settings

settings-title = Réglages
settings-play = Jeu
settings-calm-why = Sur cet appareil. Ton temps s’affiche quand même à la fin.
settings-language = Langue
settings-language-auto = Automatique
settings-language-why = Sur tous tes appareils, et pour le rappel.
settings-language-save = Changer de langue
settings-account = Compte
settings-signed-in = Session ouverte : { $name }
settings-nameless = Anonyme
settings-via-host = Tu te connectes via l’appli qui propose ce jeu.
settings-change-password = Changer le mot de passe
settings-new-password-help = Au moins 8 caractères. Tes autres appareils seront déconnectés.
settings-password-changed = Mot de passe changé.
settings-sign-out = Se déconnecter
settings-everywhere = Se déconnecter partout
settings-everywhere-ask = Se déconnecter partout ?
settings-everywhere-why = Le compte « { $name } » sera déconnecté partout, ici aussi. Ta série et tes résultats sont conservés.
settings-data = Tes données
settings-data-why = Récupère une copie de tout ce qui te concerne, ou efface-le.
settings-data-why-host = Récupère une copie de tout ce qui te concerne. Pour l’effacer, passe par l’appli qui propose ce jeu.
settings-export = Exporter mes données
settings-exported = Le téléchargement a commencé.
settings-erase = Effacer mon compte
settings-erase-ask = Effacer le compte « { $name } » ?
settings-erase-why = Ta série, tes { -xp }, tes thèmes et tes résultats disparaîtront pour de bon. C’est irréversible.
settings-gone = Session terminée
settings-gone-why = Le compte « { $name } » n’est plus connecté ici : rien n’a été fait.

## The reminder

reminder-title = Notifications
reminder-switch = Rappel quotidien
reminder-lead = Un par jour, et seulement si la grille n’est pas résolue.
reminder-opt-in = À quelle heure ?
reminder-turn-on = Activer
reminder-time = Heure
reminder-zone = Fuseau horaire
reminder-zone-help = Vérifie que c’est bien le tien.
reminder-quiet = Heures calmes
reminder-quiet-from = De
reminder-quiet-until = À
reminder-quiet-help = Un rappel prévu pendant ces heures attend qu’elles finissent.
reminder-quiet-same = Les heures calmes doivent commencer et finir à des heures différentes.
reminder-save = Enregistrer
reminder-unsaved = Pas encore enregistré.
reminder-saved = Enregistré.
reminder-saved-next = Enregistré. Prochain rappel : { $when }.
reminder-saved-off = Enregistré, mais le rappel a été désactivé sur un autre appareil.
reminder-off = Le rappel est désactivé.
reminder-next = Prochain rappel : { $when }.
reminder-nowhere = Aucun appareil ne le reçoit pour l’instant.
reminder-here = Cet appareil le reçoit.
reminder-not-here = Cet appareil ne le reçoit pas.
reminder-add-here = Le recevoir ici
reminder-stop-here = Arrêter sur cet appareil
reminder-unavailable = Impossible de charger ton rappel.
reminder-stale = Impossible de vérifier ton rappel : ceci n’est peut-être pas à jour.
reminder-dismissed = Le rappel a besoin de ton accord. Réessaie et choisis Autoriser.
reminder-failed = Ce navigateur n’a pas pu activer les notifications. Une fenêtre privée ou un réglage désactivé peut l’en empêcher.
reminder-obstacle-denied = Les notifications sont bloquées pour ce site. Autorise-les dans les réglages du navigateur, puis reviens.
reminder-obstacle-homeScreen = Sur iPhone et iPad, le jeu doit être sur l’écran d’accueil. Touche Partager, puis Sur l’écran d’accueil, et ouvre-le de là.
reminder-obstacle-framed = Les navigateurs refusent les notifications dans une autre page ou appli. Ouvre le jeu dans son propre onglet pour les activer.
reminder-obstacle-insecure = Les rappels exigent que ce site utilise HTTPS.
reminder-obstacle-unsupported = Ce navigateur ne peut pas afficher de rappels.

## The dashboard

home-ready-action = Jouer
home-playing-lead = Elle est telle que tu l’as laissée.
home-playing-action = Continuer
home-done-action = Voir le résultat
home-yesterday = Tu peux encore finir la grille d’hier.
home-other-day = Tu peux encore finir la grille du { $date }.
home-menu = Plus
home-about-stats = Séries et temps
home-about-practice = Sans chrono, sans limite
home-about-settings = Rappel, compte
home-stale = Tu es hors ligne, ou bien le serveur. Voici ta progression connue de cet appareil.
home-offline-why = Cette page a besoin du réseau. Elle s’ouvrira dès ton retour en ligne.
home-store_down-why = Le serveur ne peut pas répondre pour l’instant. Rien n’est perdu.

## Stats

stats-title = Stats
stats-practice-title = Stats d’entraînement
stats-practice-lead = Seul ton premier essai sur chaque grille compte.
stats-kinds = Quelles stats
stats-daily = Quotidien
stats-streak = { -streak }
stats-streak-best = Meilleure { -streak }
stats-streak-meaning = Jours résolus d’affilée
stats-streak-first = Une grille résolue allume la première lampe.
stats-streak-count =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
stats-perfects = Série de Parfaits
stats-perfects-best = Meilleure série de Parfaits
stats-perfects-meaning = Trois étoiles d’affilée
stats-perfects-first = Résous sans indice ni retouche.
stats-perfects-count =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
stats-best = Record : { $count }
stats-bests = Meilleurs temps
stats-out-of = { $part } / { $whole }
stats-days-5x5 = Lundi et mardi
stats-days-6x6 = Du mercredi au vendredi
stats-days-7x7 = Le week-end
stats-all-daily = Toutes les grilles
stats-all-practice = Tous les parcours
stats-solved = Résolues
stats-perfect = Parfaits
stats-average = Temps moyen
stats-reworks = Retouches
stats-hints = Indices
stats-ahead = À venir
stats-empty-daily = Tout commence par une grille
stats-empty-daily-why = Tes temps et tes étoiles s’afficheront ici.
stats-empty-daily-action = Jouer la grille du jour
stats-empty-practice = Tout commence par une grille
stats-empty-practice-why = Ton premier essai sur chaque grille comptera ici.
stats-empty-practice-action = Choisir une grille
stats-recent = Temps récents
stats-plot = Tes { $count } derniers temps vont de { $quickest } à { $slowest }. Le plus récent est { $latest }.
stats-time-on = { $day } : { $time }
stats-latest = Dernier : { $time }
stats-size = { $size }×{ $size }
stats-table = Afficher en tableau
stats-column-day = Jour
stats-column-board = Grille
stats-column-time = Temps
stats-column-stars = Étoiles

## Practice

practice-lead = Sans chrono. Les étoiles gardent ton meilleur essai.
practice-progress = Résolues : { $solved } sur { $total }
practice-puzzles =
    { $count ->
        [one] { $count } grille
       *[other] { $count } grilles
    }
practice-up-next = À suivre
practice-all-perfect = Tout Parfait
practice-unsolved = Pas encore résolue
practice-started = En cours
practice-too-wide = Plus large que cet écran
practice-not-yet-perfect = Pas encore Parfait : { $title }
practice-replay = Rejouer
practice-next = Grille suivante
practice-rate = C’était difficile ?
practice-rating =
    { $rating ->
        [1] { $rating } sur 5, facile
        [5] { $rating } sur 5, difficile
       *[other] { $rating } sur 5
    }
practice-easy = Facile
practice-hard = Difficile
practice-rated = Merci.
practice-not-rated = Échec de l’enregistrement. Réessaie.

## Sharing. The player speaks here, to a friend.

share-share = Partager
share-ranked = Plus rapide que { $percentile } % des joueurs du jour
share-first = Parmi les premiers du jour
share-ranked-then = Plus rapide que { $percentile } % des joueurs ce jour-là
share-first-then = Parmi les premiers ce jour-là
share-message = { $name }, { $date } : chemin tracé en { $time }.
share-ranked-message = { $name }, { $date } : chemin tracé en { $time }. { $rank }.
share-copied = Lien copié !
share-copy-by-hand = Copie ceci pour le partager.
share-text = Texte à partager
share-save = Enregistrer l’image

## The theme picker

theme-free = Toujours à toi
theme-earned = Gagné avec une série de { $days } jours
theme-needs = Demande une série de { $days } jours
theme-unavailable = Indisponible pour l’instant
theme-not-saved = Thème non enregistré. Réessaie une fois en ligne.
theme-scheme = Clair ou sombre
theme-scheme-auto = Auto
theme-scheme-light = Clair
theme-scheme-dark = Sombre

## The tile on a host's page

embed-playing = Ta grille t’attend
embed-about = Une grille. Environ deux minutes.
embed-also-open = Une grille précédente reste ouverte
embed-failed = Impossible d’ouvrir le jeu. Réessaie.
embed-signed-out = Ta session est fermée. Connecte-toi pour jouer.
embed-blocked = Autorise les pop-up de ce site pour ouvrir le jeu.

## What the server words. $name is the game's.

server-push = Le { $name } du jour est prêt : 2 minutes pour tracer le chemin.
server-description = Un casse-tête de tuyaux par jour. Deux minutes pour tracer le chemin.
server-no-script = { $name } a besoin de JavaScript.
server-too-old = Ce navigateur est trop ancien pour { $name } : mettez-le à jour ou utilisez-en un autre.

## The built-in practice catalog, by its IDs

catalog-track-techniques = Les quatre techniques
catalog-title-start-at-the-walls = Pars des murs
catalog-lesson-start-at-the-walls = Aucun tuyau ne doit viser un mur : une tuile du bord n’a souvent qu’un sens possible.
catalog-title-follow-the-neighbours = Suis les voisines
catalog-lesson-follow-the-neighbours = Une tuile juste renseigne sur la suivante : son tuyau doit être raccordé, et son côté vide rester vide.
catalog-title-dead-ends-never-meet = Jamais deux impasses
catalog-lesson-dead-ends-never-meet = Deux impasses ne se font jamais face, sinon elles seraient isolées du reste.
catalog-title-a-crowd-of-dead-ends = Une foule d’impasses
catalog-lesson-a-crowd-of-dead-ends = Là où les impasses se pressent, écarte chaque côté qui en touche une autre, et vois ce qui reste.
catalog-title-never-close-a-loop = Jamais de boucle
catalog-lesson-never-close-a-loop = Le réseau fini n’a pas de boucle. Un raccord qui en fermerait une est faux.
catalog-title-the-loop-not-taken = La boucle évitée
catalog-lesson-the-loop-not-taken = Si deux voisines sont déjà reliées par un détour, elles ne peuvent pas l’être aussi directement.
catalog-title-leave-no-island = Ne laisse pas d’île
catalog-lesson-leave-no-island = Un sens qui isolerait un groupe de tuiles du reste est faux.
catalog-title-keep-a-way-out = Garde une issue
catalog-lesson-keep-a-way-out = Chaque groupe de tuiles a besoin d’une issue. S’il n’en reste qu’une, il faut la prendre.
catalog-track-easy = Facile
catalog-title-garden-hose = Tuyau d’arrosage
catalog-title-rain-barrel = Tonneau de pluie
catalog-title-kitchen-tap = Robinet de cuisine
catalog-title-watering-can = Arrosoir
catalog-title-bird-bath = Bain d’oiseaux
catalog-title-dewdrop = Goutte de rosée
catalog-title-puddle-jump = Saute-flaque
catalog-title-drinking-fountain = Fontaine
catalog-title-slow-drip = Goutte à goutte
catalog-title-lily-pond = Bassin aux nymphéas
catalog-title-downspout = Gouttière
catalog-title-stepping-stones = Pas japonais
catalog-title-village-pump = Pompe du village
catalog-title-wishing-well = Puits aux souhaits
catalog-title-greenhouse = Serre
catalog-title-spring-thaw = Dégel
catalog-track-medium = Moyen
catalog-title-mill-race = Bief du moulin
catalog-title-boiler-room = Chaufferie
catalog-title-towpath = Chemin de halage
catalog-title-water-tower = Château d’eau
catalog-title-oxbow = Méandre
catalog-title-lock-keeper = Éclusier
catalog-title-eddy = Remous
catalog-title-sluice-gate = Vanne
catalog-title-roundabout = Rond-point
catalog-title-rice-terrace = Rizière
catalog-title-root-system = Racines
catalog-title-tributary = Affluent
catalog-title-aqueduct = Aqueduc
catalog-title-switchback = Lacets
catalog-title-tide-pool = Mare à marée basse
catalog-title-canal-quarter = Quartier des canaux
catalog-track-hard = Difficile
catalog-title-sandbar = Banc de sable
catalog-title-causeway = Chaussée
catalog-title-undertow = Ressac
catalog-title-salt-marsh = Pré salé
catalog-title-atoll = Atoll
catalog-title-engine-room = Salle des machines
catalog-title-whirlpool = Tourbillon
catalog-title-catacombs = Catacombes
catalog-title-mangrove = Mangrove
catalog-title-fjord = Fjord
catalog-title-floodplain = Plaine inondable
catalog-title-refinery = Raffinerie
catalog-title-watershed = Partage des eaux
catalog-title-archipelago = Archipel
catalog-title-river-delta = Delta
catalog-title-the-waterworks = L’usine des eaux
catalog-track-experiments = Expériences
catalog-title-deep-chain = Chaîne profonde
catalog-title-wide-cascade = Large cascade
catalog-title-distant-reasons = Raisons lointaines
catalog-title-the-long-way-round = Le grand détour
catalog-title-open-doors = Portes ouvertes
catalog-title-loop-after-loop = Boucle sur boucle
