### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = Stim-Serie

## Shared

common-back = Zurück
common-close = Schließen
common-cancel = Abbrechen
common-loading = Lädt…
common-try-again = Erneut versuchen
common-theme = Design
common-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.
common-not-loaded = Das wurde nicht geladen
common-not-loaded-why = Prüfe deine Verbindung und lade die Seite neu.
common-playing-as = Du spielst als { $name }.
common-not-you = Nicht du? Abmelden
common-streak =
    { $days ->
        [one] { -streak }: { $days } Tag
       *[other] { -streak }: { $days } Tage
    }
common-xp = { $total } { -xp }
common-level = Level { $level }
common-next-board = Nächstes Rätsel um { $time }
common-seconds = { $seconds } s

## The connection

link-reconnecting = Verbinde neu… Spiel einfach weiter.
link-offline = Du bist offline. Spiel weiter: Dein Sieg zählt.
link-taken-over = Du spielst woanders
link-taken-over-why = Dieses Rätsel ist in einem anderen Tab oder auf einem anderen Gerät offen.
link-picked-up = Deine Züge vom anderen Gerät wurden übernommen.
link-play-here = Hier spielen
error-offline = Du bist offline
error-offline-why = Zum Öffnen braucht ein Rätsel einmal Netz. Danach geht es auch ohne.
error-store_down = Einen Moment
error-store_down-why = Der Server kann das Rätsel gerade nicht öffnen. Nichts geht verloren.
error-no_such_puzzle = Rätsel nicht gefunden
error-no_such_puzzle-why = Vielleicht ist es nicht mehr im Katalog.
error-not_offered = Noch nicht verfügbar
error-not_offered-why = Dieses Spiel ist für dein Konto noch nicht verfügbar. Danke für deinen Besuch.
error-day_over = Dieser Tag ist vorbei
error-day_over-why = Ein neues Rätsel ist da.
error-unexpected = Etwas ist schiefgelaufen
error-unexpected-why = Nichts geht verloren.

## Saving a win

save-saving = Speichert…
save-saved = Gespeichert
save-safe = Dein Sieg ist auf diesem Gerät sicher, du kannst den Tab schließen. Er wird spätestens beim nächsten Besuch gesendet.
save-keep-open = Lass diese Seite offen, bis dein Sieg gespeichert ist.
save-sign-in-needed = Dein Sieg liegt auf diesem Gerät. Melde dich an, um ihn zu speichern.
save-sign-in = Anmelden
save-storage-denied = Dieser Browser lässt das Spiel nichts speichern. Lass diese Seite offen, bis dein Sieg gespeichert ist.
save-duplicate = Ein anderes Spiel von dir wurde für den Tag zuerst gespeichert, also zählt dessen Ergebnis.
save-rejected = Der Server konnte deinen letzten Sieg nicht bestätigen, daher zählt er nicht. Wer diese Seite betreibt, kann den Tag wiederherstellen.
save-too_late = Ein Sieg von vor über 30 Tagen kam zu spät an. Wer diese Seite betreibt, kann den Tag wiederherstellen.

## Before and after a game

screen-practice = Training
screen-ready = Finde den heutigen Pfad
screen-ready-practice = Bereit, wenn du es bist
screen-goal = Dreh die Rohre, bis das Licht jede Kachel erreicht.
screen-resumable = Dein Rätsel ist noch so, wie du es verlassen hast.
screen-start = Starten
screen-resume = Weiterspielen
screen-yesterday = Rätsel von gestern beenden
screen-finish-day = Rätsel vom { $date } beenden
screen-play-day = Rätsel vom { $date } spielen
screen-day-open = Das Rätsel vom { $date } ist für dich noch offen, bis { $time }. Es zählt für deine { -streak }.
screen-calm = Ruhemodus: Uhr ausblenden
screen-sound = Ton: Lampen spielen Töne
screen-help = So geht’s
screen-paused = Pause
screen-paused-why = Lass dir Zeit. Das Rätsel wartet.
screen-done = Du hast den heutigen Pfad schon gefunden
screen-solved-board = Dein gelöstes Rätsel
screen-level-select = Levelauswahl
screen-today = Zum heutigen Rätsel

## Each weekday's kind of board

character-avenues = Alleen
character-avenues-line = Lange Geraden. Die Wände weisen den Weg.
character-lanterns = Laternen
character-lanterns-line = Voller Lampen, und keine zwei gehören zusammen.
character-river = Fluss
character-river-line = Ein langer Lauf, der sich weit von der Quelle windet.
character-courtyard = Innenhof
character-courtyard-line = Rohre rings an den Wänden, alle Lampen innen.
character-lace = Spitze
character-lace-line = Kein einziges gerades Rohr. Achte auf Schleifen.
character-harbour = Hafen
character-harbour-line = Alle Lampen am Ufer, und innen lauern Schleifen.
character-islands = Inseln
character-islands-line = Lampen in Gruppen. Lass keine abgeschnitten.

## In play

play-board = Spielfeld
play-controls = Steuerung
play-clock = Zeit
play-progress = { $lit } von { $total } hell
play-pause = Pause
play-undo = Zurück
play-redo = Vor
play-reverse = Links
play-pin = Fixieren
play-reset = Reset
play-hint = Tipp
play-reverse-why = Antippen dreht gegen den Uhrzeigersinn
play-pin-why = Antippen fixiert oder löst eine Kachel
play-pinning = Antippen fixiert oder löst jetzt. Zum Drehen noch mal „Fixieren“ drücken.
play-method = Fang an den Wänden an und arbeite dich nach innen.
play-skip = Auslassen
play-cost-first = 15 s, 1 Stern
play-cost-next = 15 s
play-cost-practice = 1 Stern
play-cost-free = Gratis
play-cost-offline = Kein Netz
play-hint-pending = Suche einen Tipp…
play-hint-says = Tipp: { $place } braucht Enden nach { $ends }. { $why }
play-hint-plain = Dreh die markierte Kachel, bis ihre Enden auf die Pfeile treffen.
play-ask-reset = Neu starten?
play-ask-reset-why = Alle Kacheln drehen sich zurück, Fixierungen werden gelöst.
play-ask-reset-star = Alle Kacheln drehen sich zurück, Fixierungen werden gelöst. Das zählt als Korrektur und kostet einen Stern.
play-ask-reset-yes = Neu starten
play-was-reset = Spielfeld zurückgesetzt.
play-refused-pinned = Diese Kachel ist fixiert. Löse sie zum Drehen.
play-refused-not_playing = Das Spiel läuft gerade nicht.
play-refused-nothing = Nichts zu ändern.
play-refused-needs_network = Tipps brauchen Netz. Weiterspielen kannst du auch ohne.
play-split = Kein Leck, aber das Netz ist geteilt: Die gestreiften Kacheln sind vom Rest abgeschnitten.
play-island = Die gestreiften Kacheln sind vom Rest abgeschnitten.
play-loop = Die gepunkteten Rohre bilden eine Schleife, also ist eines falsch gedreht.
play-pans = Das Spielfeld ist breiter als der Bildschirm. Schieb es zur Seite, um den Rest zu sehen.

## Tiles, as a screen reader speaks them

tile-label = { $place }, { $shape }, Enden nach { $ends }, { $states }
tile-source-label = { $place }, Quelle, { $shape }, Enden nach { $ends }, { $states }
tile-place = Zeile { $row }, Spalte { $column }
tile-lamp = Lampe
tile-end = Sackgasse
tile-straight = Gerade
tile-corner = Ecke
tile-tee = T-Stück
tile-cross = Kreuz
tile-up = oben
tile-right = rechts
tile-down = unten
tile-left = links
tile-lit = hell
tile-dim = dunkel
tile-pinned = fixiert
tile-loop = in einer Schleife
tile-island = abgeschnitten
tile-hinted = Ziel des Tipps
tile-reason = Grund für den Tipp
tile-around = oben: { $up }. rechts: { $right }. unten: { $down }. links: { $left }.
tile-side-wall = Wand
tile-side-joined = verbunden
tile-side-open = offenes Ende
tile-side-offered = ein Rohr zeigt hierher
tile-side-blank = kein Rohr
tile-turned = Kachel gedreht: { $label }. { $lit } von { $total } Kacheln verbunden.
tile-was-pinned = Kachel fixiert: { $place }.
tile-was-unpinned = Kachel gelöst: { $place }.

## The result

result-title = Pfad gefunden
result-perfect = Perfekt
result-announce = Rätsel gelöst. Deine Zeit: { $time }.
result-announce-practice = Rätsel gelöst.
result-stars = { $stars } von 3 Sternen
result-solved = Gelöst
result-hints =
    { $count ->
        [0] Ohne Tipp
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
result-reworks =
    { $count ->
        [0] Ohne Korrektur
        [one] { $count } Korrektur
       *[other] { $count } Korrekturen
    }
result-restored = Dieser Tag wurde für dich wiederhergestellt.
result-review = Dein kritischer Pfad
result-earned = Du bekommst { $total } { -xp } ({ $base } Basis + { $bonus } Tempobonus).
result-ranked = Heute schneller als { $percentile } % aller Spieler.
result-first = Heute unter den Ersten.
result-uncompared = Der heutige Vergleich wurde nicht geladen.
result-ranked-then = An dem Tag schneller als { $percentile } % aller Spieler.
result-first-then = An dem Tag unter den Ersten.
result-uncompared-then = Der Vergleich für den Tag wurde nicht geladen.
result-quicker = { $by } schneller als deine üblichen { $usual }.
result-slower = { $by } langsamer als deine üblichen { $usual }.
result-usual = Genau deine üblichen { $usual }.

## What a win adds to

tree-title = Dein Baum
tree-lamps =
    { $count ->
        [one] { $count } Lampe
       *[other] { $count } Lampen
    }
tree-label = Dein Baum: { $lamps }, eine für jedes gelöste Rätsel.
tree-about = Das ist dein Baum. Jede Lösung bringt eine Lampe.
tree-key = Jede Lösung bringt eine Lampe. Eine perfekte leuchtet weiß, und jede 25. ist ein Stern.
level-reached = Level { $level } erreicht
level-ahead = Noch { $xp } { -xp } bis Level { $level }
reward-best = Deine Bestzeit bei „{ $character }“, um { $by } schneller.
reward-unlocked = Design „{ $theme }“ freigeschaltet
reward-try-on = Ausprobieren
reward-take-off = Zurücksetzen
reward-tomorrow = Morgen: { $character }

## Themes

theme-name-default = Standard
theme-name-forest = Wald
theme-name-midnight = Mitternacht
theme-name-solar = Sonne

## Signing in

screen-recovery-offer = Notfallcode holen
sign-in-title-login = Melde dich zum Spielen an
sign-in-title-register = Erstelle dein Konto
sign-in-title-recover = Wähle ein neues Passwort
sign-in-lead-login = Ein Rätsel am Tag. Etwa zwei Minuten.
sign-in-lead-register = Dreh die Rohre, bis das Licht jede Kachel erreicht. Ein Rätsel am Tag, in etwa zwei Minuten.
sign-in-lead-recover = Nimm deinen gespeicherten Notfallcode.
sign-in-action-login = Anmelden
sign-in-action-register = Konto erstellen
sign-in-action-recover = Passwort festlegen
sign-in-link-login = Ich habe ein Konto
sign-in-with-taken-name = Deiner? Dann melde dich an
sign-in-link-register = Neues Konto
sign-in-link-recover = Passwort vergessen?
sign-in-name = Name
sign-in-password = Passwort
sign-in-new-password = Neues Passwort
sign-in-password-help = Mindestens 8 Zeichen.
sign-in-first-password-help = Mindestens 8 Zeichen. Keine E-Mail nötig.
sign-in-code = Notfallcode
sign-in-session-ended = Du wurdest auf diesem Gerät abgemeldet. Melde dich an, um weiterzuspielen.
sign-in-host-only = Öffne das Spiel in der App oder auf der Seite, die es anbietet, dann wirst du angemeldet.
sign-in-session-ended-host-only = Du wurdest auf diesem Gerät abgemeldet. Öffne das Spiel noch mal in deiner App.
sign-in-through-host = Anmelden
sign-in-through-host-instead = Mit deinem üblichen Konto anmelden
sign-in-link-failed = Dieser Anmeldelink gilt nicht mehr. Melde dich zum Spielen neu an.
sign-in-handoff-failed = Dieser Anmeldelink gilt nicht mehr. Öffne das Spiel noch mal in deiner App.

## The server's refusals, by their code

refusal-bad_credentials = Name und Passwort passen nicht zusammen.
refusal-bad_credentials-code = Name und Notfallcode passen nicht zusammen.
refusal-name_taken = Dieser Name ist schon vergeben.
refusal-wrong_password = Das ist nicht dein aktuelles Passwort.
refusal-bad_request = Prüfe deine Eingaben und versuch es noch mal.
refusal-bad_request-name = Ein Name hat 1 bis 40 sichtbare Zeichen.
refusal-bad_request-password = Ein Passwort hat 8 bis 256 Zeichen.
refusal-too_many_tries = Zu viele Versuche. Probier es { $when } wieder.
refusal-busy = Der Server ist ausgelastet. Versuch es gleich noch mal.
refusal-sign_in_needed = Melde dich zuerst an.
refusal-wrong_player = Seit dem Öffnen dieser Seite hat sich jemand anderes angemeldet.
refusal-left_to_host = Das geht in der App, aus der du kommst.
refusal-unknown_push_service = Der Server nutzt den Push-Dienst dieses Browsers nicht.
refusal-other = Das hat nicht geklappt. Versuch es gleich noch mal.

## The recovery code

recovery-title = Sichere deinen Code
recovery-why = Nur mit dem Notfallcode kommst du ohne Passwort wieder hinein. Er wird nur einmal gezeigt.
recovery-copy = Code kopieren
recovery-copied = Kopiert.
recovery-copy-by-hand = Zum Kopieren markiert.
recovery-done = Fertig
recovery-new-code = Neuer Notfallcode
recovery-new-code-why = Nur damit kommst du ohne Passwort wieder hinein. Frühere Codes gelten dann nicht mehr.
recovery-replaced = Ein neuerer Code hat diesen ersetzt, er gilt nicht mehr. Hier kannst du einen weiteren erstellen.
recovery-current-password = Aktuelles Passwort
recovery-make = Neuen Code erstellen
recovery-decline = Nein, danke

## How to play

tutorial-board = Beispielfeld
tutorial-goal = Bring Licht in jede Kachel und lass kein Rohr offen.
tutorial-wall = Fang an einer Wand an
tutorial-wall-how = Kein Rohr darf in eine Wand zeigen, also passt diese Ecke nur auf eine Art. Tippe sie zum Drehen an.
tutorial-neighbour = Eine sichere Kachel verrät die nächste
tutorial-neighbour-how = Die Ecke zeigt auf diese Lampe, also muss die Lampe zu ihr zeigen. Tippe, bis beide verbunden sind.
tutorial-pin = Halten zum Fixieren
tutorial-pin-how = Diese Lampe stimmt jetzt. Halte sie gedrückt oder drück P, damit sie sich nicht aus Versehen dreht.
tutorial-finish = Weiter nach innen
tutorial-finish-how = Zwei weitere Kacheln zeigen in eine Wand. Dreh sie, den Rest macht das Licht.
tutorial-progress = Schritt { $step } von { $steps }
tutorial-next = { $title }. { $how }
tutorial-where = Die Kachel liegt in { $place }.
tutorial-elsewhere = Nimm zuerst die markierte Kachel.
tutorial-hold-longer = Halte etwas länger, oder drück „Fixieren“ und tippe sie an.
tutorial-solved = Alles leuchtet. Drei Sterne heißen „Perfekt“:
tutorial-star-solved = Bring alles zum Leuchten.
tutorial-star-hints = Komm selbst drauf.
tutorial-star-reworks = Dreh eine Kachel erst, wenn du sicher bist, und lass sie dann so.
tutorial-done = Alles klar
tutorial-skip = Anleitung überspringen
tutorial-more = Steuerung und Tasten

## The table of controls

controls-action = Aktion
controls-pointer = Finger oder Maus
controls-keys = Tasten
controls-gamepad = Gamepad
controls-move = Bewegen
controls-move-keys = Pfeile, Tab
controls-move-gamepad = Steuerkreuz
controls-turn = Drehen
controls-turn-pointer = Antippen
controls-turn-keys = Enter, Leertaste
controls-back = Linksrum drehen
controls-back-pointer = Rechtsklick, Links
controls-back-keys = Umschalt + Enter
controls-pin-pointer = Halten, Mittelklick, Fixieren
controls-run = Reihe fixieren
controls-run-pointer = Ziehen
controls-run-keys = Umschalt + Pfeile
controls-undo-keys = U, Strg+Z
controls-redo-keys = Y, Strg+Y
controls-pause-gamepad = Menü
controls-describe = Seiten ansagen
controls-help = Hilfe

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = Das Rohr oben zeigt hierher, also muss diese Lampe nach oben zeigen.
hint-lamp-offered-right = Das Rohr rechts zeigt hierher, also muss diese Lampe nach rechts zeigen.
hint-lamp-offered-down = Das Rohr unten zeigt hierher, also muss diese Lampe nach unten zeigen.
hint-lamp-offered-left = Das Rohr links zeigt hierher, also muss diese Lampe nach links zeigen.
hint-straight-offered-up = Das Rohr oben zeigt hierher, also muss dieses gerade Rohr senkrecht stehen.
hint-straight-offered-right = Das Rohr rechts zeigt hierher, also muss dieses gerade Rohr waagerecht liegen.
hint-straight-offered-down = Das Rohr unten zeigt hierher, also muss dieses gerade Rohr senkrecht stehen.
hint-straight-offered-left = Das Rohr links zeigt hierher, also muss dieses gerade Rohr waagerecht liegen.
hint-straight-wall-up = Dieses gerade Rohr darf nicht in die Wand oben zeigen, also muss es waagerecht liegen.
hint-straight-wall-right = Dieses gerade Rohr darf nicht in die Wand rechts zeigen, also muss es senkrecht stehen.
hint-straight-wall-down = Dieses gerade Rohr darf nicht in die Wand unten zeigen, also muss es waagerecht liegen.
hint-straight-wall-left = Dieses gerade Rohr darf nicht in die Wand links zeigen, also muss es senkrecht stehen.
hint-straight-refused-up = Die Kachel oben hat auf dieser Seite kein Rohr, also muss dieses gerade Rohr waagerecht liegen.
hint-straight-refused-right = Die Kachel rechts hat auf dieser Seite kein Rohr, also muss dieses gerade Rohr senkrecht stehen.
hint-straight-refused-down = Die Kachel unten hat auf dieser Seite kein Rohr, also muss dieses gerade Rohr waagerecht liegen.
hint-straight-refused-left = Die Kachel links hat auf dieser Seite kein Rohr, also muss dieses gerade Rohr senkrecht stehen.
hint-tee-wall-up = Dieses T-Stück darf nicht in die Wand oben zeigen, also muss es nach links, unten und rechts zeigen.
hint-tee-wall-right = Dieses T-Stück darf nicht in die Wand rechts zeigen, also muss es nach oben, links und unten zeigen.
hint-tee-wall-down = Dieses T-Stück darf nicht in die Wand unten zeigen, also muss es nach links, oben und rechts zeigen.
hint-tee-wall-left = Dieses T-Stück darf nicht in die Wand links zeigen, also muss es nach oben, rechts und unten zeigen.
hint-tee-refused-up = Die Kachel oben hat auf dieser Seite kein Rohr, also muss dieses T-Stück nach links, unten und rechts zeigen.
hint-tee-refused-right = Die Kachel rechts hat auf dieser Seite kein Rohr, also muss dieses T-Stück nach oben, links und unten zeigen.
hint-tee-refused-down = Die Kachel unten hat auf dieser Seite kein Rohr, also muss dieses T-Stück nach links, oben und rechts zeigen.
hint-tee-refused-left = Die Kachel links hat auf dieser Seite kein Rohr, also muss dieses T-Stück nach oben, rechts und unten zeigen.
hint-wall-up = Diese Kachel darf nicht in die Wand oben zeigen.
hint-wall-right = Diese Kachel darf nicht in die Wand rechts zeigen.
hint-wall-down = Diese Kachel darf nicht in die Wand unten zeigen.
hint-wall-left = Diese Kachel darf nicht in die Wand links zeigen.
hint-offered-up = Das Rohr oben zeigt hierher und braucht Anschluss.
hint-offered-right = Das Rohr rechts zeigt hierher und braucht Anschluss.
hint-offered-down = Das Rohr unten zeigt hierher und braucht Anschluss.
hint-offered-left = Das Rohr links zeigt hierher und braucht Anschluss.
hint-refused-up = Die Kachel oben hat auf dieser Seite kein Rohr.
hint-refused-right = Die Kachel rechts hat auf dieser Seite kein Rohr.
hint-refused-down = Die Kachel unten hat auf dieser Seite kein Rohr.
hint-refused-left = Die Kachel links hat auf dieser Seite kein Rohr.
hint-so-up = Also muss diese Lampe nach oben zeigen.
hint-so-right = Also muss diese Lampe nach rechts zeigen.
hint-so-down = Also muss diese Lampe nach unten zeigen.
hint-so-left = Also muss diese Lampe nach links zeigen.
hint-so-right-left = Also muss dieses gerade Rohr waagerecht liegen.
hint-so-up-down = Also muss dieses gerade Rohr senkrecht stehen.
hint-so-up-right = Also muss diese Ecke nach oben und rechts zeigen.
hint-so-right-down = Also muss diese Ecke nach unten und rechts zeigen.
hint-so-down-left = Also muss diese Ecke nach unten und links zeigen.
hint-so-up-left = Also muss diese Ecke nach oben und links zeigen.
hint-so-right-down-left = Also muss dieses T-Stück nach links, unten und rechts zeigen.
hint-so-up-down-left = Also muss dieses T-Stück nach oben, links und unten zeigen.
hint-so-up-right-left = Also muss dieses T-Stück nach links, oben und rechts zeigen.
hint-so-up-right-down = Also muss dieses T-Stück nach oben, rechts und unten zeigen.
hint-so-source-up = Also muss die Quelle nach oben zeigen.
hint-so-source-right = Also muss die Quelle nach rechts zeigen.
hint-so-source-down = Also muss die Quelle nach unten zeigen.
hint-so-source-left = Also muss die Quelle nach links zeigen.
hint-pinned = Diese Kachel ist falsch fixiert. Löse sie zuerst.
hint-trusted = Kacheln mit Haken stimmen schon.
hint-walls = Sie darf in keine der beiden Wände zeigen.
hint-sides-2-0 = Zwei Rohre zeigen hierher.
hint-sides-3-0 = Drei Rohre zeigen hierher.
hint-sides-1-1 = Ein Rohr zeigt hierher, und eine Seite ist versperrt.
hint-sides-0-2 = Zwei Seiten sind versperrt.
hint-sides-0-3 = Drei Seiten sind versperrt.
hint-lamps = Was sonst passt, würde zwei Lampen verbinden und abschneiden.
hint-loop = Was sonst passt, würde die gepunktete Schleife schließen.
hint-island = Was sonst passt, würde die gestreiften Kacheln abschneiden.
hint-loop-or-island = Was sonst passt, schließt die Schleife oder trennt die Streifen ab.
hint-first =
    { $count ->
        [one] Die Kachel im Ring stimmt schon.
       *[other] Die Kacheln im Ring stimmen schon.
    }
hint-ahead = Von den Wänden her ergibt sich das blasse Rohr.
hint-pin-clash = Diese Drehung passt nicht dazu.
hint-pin-lamps = So sind zwei Lampen verbunden und abgeschnitten.
hint-pin-loop = So schließt sich die gepunktete Schleife.
hint-pin-island = So werden die gestreiften Kacheln abgeschnitten.
hint-lapsed = Der Tipp beruht auf dem blassen Rohr, das inzwischen gedreht wurde.
hint-loop-spoken = Eine andere Drehung schlösse eine Schleife durch { $places }.
hint-island-spoken = Eine andere Drehung würde { $places } abschneiden.
hint-first-spoken = Zuerst: { $place } stimmt schon.
hint-then-spoken = Nun zu { $place }.
hint-ahead-spoken = Von den Wänden her ergibt sich { $places }, und diese Drehung passt nicht dazu.
hint-lapsed-spoken = Er beruht darauf, wie { $places } beim Fragen stand.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = Deine Lösung, Zug um Zug
review-thinking = Nachdenken…
review-skip = Direkt zum Pfad
review-watch = Wiederholung ansehen
review-watch-again = Noch mal ansehen
review-offline = Dein Sieg ist sicher. Sein Pfad erscheint hier, sobald der Server erreichbar ist.
review-unsaved = Dein Sieg wird noch gespeichert. Sein Pfad erscheint gleich hier.
review-closed = Ein Pfad erscheint, sobald der Sieg gespeichert ist, und nur solange das Rätsel noch spielbar ist.
review-chain =
    { $steps ->
        [one] Die längste Logikkette: { $steps } Schritt.
       *[other] Die längste Logikkette: { $steps } Schritte.
    }
review-reworked =
    { $tiles ->
        [one] Du bist zu { $tiles } Kachel zurückgekehrt.
       *[other] Du bist zu { $tiles } Kacheln zurückgekehrt.
    }
review-steps = Jede Kachel der Kette hilft, die nächste zu bestimmen.
review-step = Zeile { $row }, Spalte { $column }.
review-crux-step = Zeile { $row }, Spalte { $column }: der Knackpunkt.
review-reworked-tile = Du bist zu Zeile { $row }, Spalte { $column } zurückgekehrt.
review-crux = Die Kachel im Ring ist der Knackpunkt.
review-crux-found = Du hast { $time } innegehalten und sie dann richtig gedreht. Du hast die schwere Stelle gefunden.
review-crux-first_go = Du hast sie auf Anhieb richtig gedreht.
review-crux-hinted = Ein Tipp hat sie dir gezeigt.
review-crux-tried = Du hast dort mehrere Drehungen probiert und es am Ende geschafft.
review-crux-returned = Du hattest sie auf Anhieb richtig und bist später zu ihr zurückgekehrt.
review-hints =
    { $count ->
        [one] Für { $count } Tipp kamen { $time } dazu.
       *[other] Für { $count } Tipps kamen { $time } dazu.
    }
review-smooth = Ohne Pause, Tipp oder Korrektur. Alles in einem Zug.
review-steady = Du bist drangeblieben, bis jede Lampe brannte.
review-pause-opening = Deine längste Pause kam zu Beginn: { $time } vor dem ersten Zug.
review-pause-tile = Deine längste Pause, { $time }, kam direkt vor Zeile { $row }, Spalte { $column }.
review-pause-hint = Deine längste Pause, { $time }, endete mit einem Tipp.
review-pause-reset = Deine längste Pause, { $time }, endete mit einem Neuanfang.

## Settings

settings-title = Einstellungen
settings-play = Spiel
settings-calm-why = Auf diesem Gerät. Deine Zeit siehst du am Ende trotzdem.
settings-language = Sprache
settings-language-auto = Automatisch
settings-language-why = Auf all deinen Geräten und für die Erinnerung.
settings-language-save = Sprache ändern
settings-account = Konto
settings-signed-in = Angemeldet als { $name }
settings-nameless = Anonym
settings-via-host = Du meldest dich über die App an, die dieses Spiel anbietet.
settings-change-password = Passwort ändern
settings-new-password-help = Mindestens 8 Zeichen. Deine anderen Geräte werden abgemeldet.
settings-password-changed = Passwort geändert.
settings-sign-out = Abmelden
settings-everywhere = Überall abmelden
settings-everywhere-ask = Überall abmelden?
settings-everywhere-why = „{ $name }“ wird auf allen Geräten abgemeldet, auch auf diesem. Deine Serie und deine Ergebnisse bleiben.
settings-data = Deine Daten
settings-data-why = Hol dir eine Kopie von allem, was über dich gespeichert ist, oder lösche es.
settings-data-why-host = Hol dir eine Kopie von allem, was über dich gespeichert ist. Löschen kannst du es in der App, die dieses Spiel anbietet.
settings-export = Meine Daten exportieren
settings-exported = Dein Download hat begonnen.
settings-erase = Mein Konto löschen
settings-erase-ask = Das Konto „{ $name }“ löschen?
settings-erase-why = Deine Serie, { -xp }, Designs und Ergebnisse sind dann für immer weg. Das lässt sich nicht rückgängig machen.
settings-gone = Nicht mehr angemeldet
settings-gone-why = „{ $name }“ ist hier nicht mehr angemeldet, daher wurde nichts geändert.

## The reminder

reminder-title = Mitteilungen
reminder-switch = Tägliche Erinnerung
reminder-lead = Eine am Tag, und nur, solange das Rätsel ungelöst ist.
reminder-opt-in = Wann soll sie kommen?
reminder-turn-on = Einschalten
reminder-time = Uhrzeit
reminder-zone = Zeitzone
reminder-zone-help = Prüfe, ob das deine ist.
reminder-quiet = Ruhezeit
reminder-quiet-from = Von
reminder-quiet-until = Bis
reminder-quiet-help = Fällt eine Erinnerung in diese Zeit, wartet sie bis zum Ende.
reminder-quiet-same = Die Ruhezeit muss zu verschiedenen Uhrzeiten beginnen und enden.
reminder-save = Speichern
reminder-unsaved = Noch nicht gespeichert.
reminder-saved = Gespeichert.
reminder-saved-next = Gespeichert. Nächste Erinnerung: { $when }.
reminder-saved-off = Gespeichert, aber die Erinnerung wurde auf einem anderen Gerät ausgeschaltet.
reminder-off = Die Erinnerung ist aus.
reminder-next = Nächste Erinnerung: { $when }.
reminder-nowhere = Zurzeit bekommt sie kein Gerät.
reminder-here = Dieses Gerät bekommt sie.
reminder-not-here = Dieses Gerät bekommt sie nicht.
reminder-add-here = Hier erinnern
reminder-stop-here = Hier nicht mehr
reminder-unavailable = Deine Erinnerung wurde nicht geladen.
reminder-stale = Deine Erinnerung ließ sich nicht prüfen, das hier ist vielleicht veraltet.
reminder-dismissed = Die Erinnerung braucht deine Erlaubnis. Versuch es noch mal und wähle „Zulassen“.
reminder-failed = Dieser Browser konnte keine Mitteilungen einrichten. Das kann an einem privaten Fenster oder an abgeschaltetem Push liegen.
reminder-obstacle-denied = Mitteilungen sind für diese Seite blockiert. Erlaube sie in den Website-Einstellungen deines Browsers und komm dann zurück.
reminder-obstacle-homeScreen = Auf iPhone und iPad muss das Spiel auf dem Home-Bildschirm liegen. Tippe auf „Teilen“, dann „Zum Home-Bildschirm“, und öffne es von dort.
reminder-obstacle-framed = In einer anderen Seite oder App erlauben Browser keine Mitteilungen. Öffne das Spiel dafür in einem eigenen Tab.
reminder-obstacle-insecure = Für Erinnerungen muss diese Seite HTTPS nutzen.
reminder-obstacle-unsupported = Dieser Browser kann keine Erinnerungen zeigen.

## The dashboard

home-ready-action = Spielen
home-playing-lead = Es ist noch so, wie du es verlassen hast.
home-playing-action = Weiterspielen
home-done-action = Ergebnis ansehen
home-yesterday = Das Rätsel von gestern kannst du noch beenden.
home-other-day = Das Rätsel vom { $date } kannst du noch beenden.
home-menu = Mehr
home-about-stats = Serien und Zeiten
home-about-practice = Ohne Uhr, ohne Limit
home-about-settings = Erinnerung, Konto
home-stale = Du bist offline, oder der Server ist es. Das ist dein Stand, wie ihn dieses Gerät kennt.
home-offline-why = Diese Seite braucht Netz. Sie öffnet sich, sobald du wieder online bist.
home-store_down-why = Der Server kann gerade nicht antworten. Nichts geht verloren.

## Stats

stats-title = Statistik
stats-practice-title = Trainingsstatistik
stats-practice-lead = Hier zählt dein erster Versuch bei jedem Rätsel.
stats-kinds = Welche Statistik
stats-daily = Täglich
stats-streak = { -streak }
stats-streak-best = Beste { -streak }
stats-streak-meaning = Gelöste Tage in Folge
stats-streak-first = Jede Lösung zündet die erste Lampe.
stats-streak-count =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
stats-perfects = Perfekt-Serie
stats-perfects-best = Beste Perfekt-Serie
stats-perfects-meaning = Drei Sterne in Folge
stats-perfects-first = Löse ohne Tipp und Korrektur.
stats-perfects-count = { $count } Rätsel
stats-best = Rekord: { $count }
stats-bests = Bestzeiten
stats-out-of = { $part } / { $whole }
stats-days-5x5 = Montag und Dienstag
stats-days-6x6 = Mittwoch bis Freitag
stats-days-7x7 = Am Wochenende
stats-all-daily = Alle Rätsel
stats-all-practice = Alle Reihen
stats-solved = Gelöst
stats-perfect = Perfekt
stats-average = Zeit im Schnitt
stats-reworks = Korrekturen
stats-hints = Tipps
stats-ahead = Kommt noch
stats-empty-daily = Alles beginnt mit einem Rätsel
stats-empty-daily-why = Hier sammeln sich deine Zeiten und Sterne.
stats-empty-daily-action = Heutiges Rätsel spielen
stats-empty-practice = Alles beginnt mit einem Rätsel
stats-empty-practice-why = Hier zählt dein erster Versuch bei jedem Rätsel.
stats-empty-practice-action = Rätsel wählen
stats-recent = Letzte Zeiten
stats-plot = Deine letzten { $count } Zeiten reichen von { $quickest } bis { $slowest }. Die neueste ist { $latest }.
stats-time-on = { $day }: { $time }
stats-latest = Zuletzt: { $time }
stats-size = { $size }×{ $size }
stats-table = Als Tabelle zeigen
stats-column-day = Tag
stats-column-board = Größe
stats-column-time = Zeit
stats-column-stars = Sterne

## Practice

practice-lead = Ohne Uhr. Die Sterne zeigen deinen besten Versuch.
practice-progress = { $solved } von { $total } gelöst
practice-puzzles = { $count } Rätsel
practice-up-next = Als Nächstes
practice-all-perfect = Alles perfekt
practice-unsolved = Noch nicht gelöst
practice-started = Angefangen
practice-too-wide = Breiter als der Bildschirm
practice-not-yet-perfect = Noch nicht perfekt: { $title }
practice-replay = Noch mal
practice-next = Nächstes Rätsel
practice-rate = Wie schwer war es?
practice-rating =
    { $rating ->
        [1] { $rating } von 5, leicht
        [5] { $rating } von 5, schwer
       *[other] { $rating } von 5
    }
practice-easy = Leicht
practice-hard = Schwer
practice-rated = Danke.
practice-not-rated = Nicht gespeichert. Versuch es noch mal.

## Sharing. The player speaks here, to a friend.

share-share = Teilen
share-ranked = Heute schneller als { $percentile } % aller Spieler
share-first = Heute unter den Ersten
share-ranked-then = An dem Tag schneller als { $percentile } % aller Spieler
share-first-then = An dem Tag unter den Ersten
share-message = { $name }, { $date }: Pfad gefunden in { $time }.
share-ranked-message = { $name }, { $date }: Pfad gefunden in { $time }. { $rank }.
share-copied = Link kopiert!
share-copy-by-hand = Kopiere das zum Teilen.
share-text = Text zum Teilen
share-save = Bild speichern

## The theme picker

theme-free = Immer deins
theme-earned = Verdient mit { $days } Tagen in Folge
theme-needs = Ab { $days } Tagen in Folge
theme-unavailable = Gerade nicht verfügbar
theme-not-saved = Das Design wurde nicht gespeichert. Versuch es, wenn du online bist.
theme-scheme = Hell oder dunkel
theme-scheme-auto = Auto
theme-scheme-light = Hell
theme-scheme-dark = Dunkel

## The tile on a host's page

embed-playing = Dein Rätsel wartet
embed-about = Ein Rätsel. Etwa zwei Minuten.
embed-also-open = Ein früheres Rätsel ist noch offen
embed-failed = Das Spiel ließ sich nicht öffnen. Versuch es noch mal.
embed-signed-out = Du bist abgemeldet. Melde dich an, um zu spielen.
embed-blocked = Erlaube Pop-ups für diese Seite, um das Spiel zu öffnen.

## What the server words. $name is the game's.

server-push = Dein { $name } für heute ist da – 2 Minuten, um den Pfad zu finden.
server-description = Ein tägliches Rohrrätsel. Zwei Minuten, um den Pfad zu finden.
server-no-script = { $name } braucht JavaScript.
server-too-old = Dieser Browser ist zu alt für { $name }, bitte aktualisiere ihn oder nimm einen anderen.

## The built-in practice catalog, by its IDs

catalog-track-techniques = Die vier Techniken
catalog-title-start-at-the-walls = Fang an den Wänden an
catalog-lesson-start-at-the-walls = Kein Rohr darf in eine Wand zeigen, also passt eine Kachel am Rand oft nur auf eine Art.
catalog-title-follow-the-neighbours = Folge den Nachbarn
catalog-lesson-follow-the-neighbours = Eine richtige Kachel verrät die nächste: Ihr Rohr braucht Anschluss, ihre leere Seite bleibt leer.
catalog-title-dead-ends-never-meet = Sackgassen treffen sich nie
catalog-lesson-dead-ends-never-meet = Zwei Sackgassen zeigen nie aufeinander, sonst wären sie vom Rest abgeschnitten.
catalog-title-a-crowd-of-dead-ends = Lauter Sackgassen
catalog-lesson-a-crowd-of-dead-ends = Wo sich Sackgassen drängen, streich jede Seite zu einer anderen und schau, welche bleibt.
catalog-title-never-close-a-loop = Schließ keine Schleife
catalog-lesson-never-close-a-loop = Das fertige Netz hat keine Schleife. Eine Verbindung, die eine schließt, ist falsch.
catalog-title-the-loop-not-taken = Die vermiedene Schleife
catalog-lesson-the-loop-not-taken = Sind zwei Nachbarn schon über einen Umweg verbunden, dann nicht auch noch direkt.
catalog-title-leave-no-island = Lass keine Insel
catalog-lesson-leave-no-island = Eine Drehung, die eine Gruppe von Kacheln abschneidet, ist falsch.
catalog-title-keep-a-way-out = Halt einen Ausweg frei
catalog-lesson-keep-a-way-out = Jede Gruppe von Kacheln braucht einen Ausweg. Bleibt nur einer, muss er es sein.
catalog-track-easy = Leicht
catalog-title-garden-hose = Garten­schlauch
catalog-title-rain-barrel = Regen­tonne
catalog-title-kitchen-tap = Wasser­hahn
catalog-title-watering-can = Gießkanne
catalog-title-bird-bath = Vogel­tränke
catalog-title-dewdrop = Tautropfen
catalog-title-puddle-jump = Pfützen­sprung
catalog-title-drinking-fountain = Trink­brunnen
catalog-title-slow-drip = Steter Tropfen
catalog-title-lily-pond = Seerosen­teich
catalog-title-downspout = Fallrohr
catalog-title-stepping-stones = Trittsteine
catalog-title-village-pump = Dorfpumpe
catalog-title-wishing-well = Wunsch­brunnen
catalog-title-greenhouse = Gewächs­haus
catalog-title-spring-thaw = Tauwetter
catalog-track-medium = Mittel
catalog-title-mill-race = Mühlbach
catalog-title-boiler-room = Heizkeller
catalog-title-towpath = Treidelpfad
catalog-title-water-tower = Wasser­turm
catalog-title-oxbow = Altarm
catalog-title-lock-keeper = Schleusen­wärter
catalog-title-eddy = Wirbel
catalog-title-sluice-gate = Schleusen­tor
catalog-title-roundabout = Kreis­verkehr
catalog-title-rice-terrace = Reis­terrasse
catalog-title-root-system = Wurzel­werk
catalog-title-tributary = Nebenfluss
catalog-title-aqueduct = Aquädukt
catalog-title-switchback = Serpentine
catalog-title-tide-pool = Gezeiten­tümpel
catalog-title-canal-quarter = Grachten­viertel
catalog-track-hard = Schwer
catalog-title-sandbar = Sandbank
catalog-title-causeway = Dammweg
catalog-title-undertow = Sog
catalog-title-salt-marsh = Salzwiese
catalog-title-atoll = Atoll
catalog-title-engine-room = Maschinen­raum
catalog-title-whirlpool = Strudel
catalog-title-catacombs = Kata­komben
catalog-title-mangrove = Mangrove
catalog-title-fjord = Fjord
catalog-title-floodplain = Flussaue
catalog-title-refinery = Raffinerie
catalog-title-watershed = Wasser­scheide
catalog-title-archipelago = Archipel
catalog-title-river-delta = Flussdelta
catalog-title-the-waterworks = Das Wasser­werk
catalog-track-experiments = Experimente
catalog-title-deep-chain = Tiefe Kette
catalog-title-wide-cascade = Breite Kaskade
catalog-title-distant-reasons = Ferne Gründe
catalog-title-the-long-way-round = Der lange Umweg
catalog-title-open-doors = Offene Türen
catalog-title-loop-after-loop = Schleife um Schleife
