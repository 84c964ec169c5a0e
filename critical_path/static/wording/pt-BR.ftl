### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = Sequência Stim

## Shared

common-back = Voltar
common-close = Fechar
common-cancel = Cancelar
common-loading = Carregando…
common-try-again = Tentar de novo
common-theme = Tema
common-unreachable = Não foi possível acessar o servidor. Confira sua conexão e tente de novo.
common-not-loaded = Não carregou
common-not-loaded-why = Confira sua conexão e recarregue a página.
common-playing-as = Jogando como { $name }.
common-not-you = Não é você? Sair
common-streak =
    { $days ->
        [one] { -streak } de { $days } dia
       *[other] { -streak } de { $days } dias
    }
common-xp = { $total } { -xp }
common-level = Nível { $level }
common-next-board = Próximo tabuleiro: { $time }
common-seconds = { $seconds } s

## The connection

link-reconnecting = Reconectando… Continue jogando.
link-offline = Sem conexão. Continue jogando: sua vitória vai contar.
link-taken-over = Jogando em outro lugar
link-taken-over-why = Este tabuleiro está aberto em outra aba ou em outro aparelho.
link-picked-up = Suas jogadas do outro aparelho já estão aqui.
link-play-here = Jogar aqui
error-offline = Sem conexão
error-offline-why = É preciso conexão para abrir um tabuleiro. Depois dá para jogar sem ela.
error-store_down = Só um instante
error-store_down-why = O servidor não consegue abrir o tabuleiro agora. Nada foi perdido.
error-no_such_puzzle = Desafio não encontrado
error-no_such_puzzle-why = Talvez tenha saído do catálogo.
error-not_offered = Ainda não disponível
error-not_offered-why = Este jogo ainda não está disponível para a sua conta. Agradecemos a visita.
error-day_over = Esse dia já acabou
error-day_over-why = Tem tabuleiro novo.
error-unexpected = Algo deu errado
error-unexpected-why = Nada foi perdido.

## Saving a win

save-saving = Salvando…
save-saved = Salvo
save-safe = Sua vitória está segura neste aparelho e você pode fechar a aba. Ela será enviada até sua próxima visita.
save-keep-open = Deixe esta página aberta até sua vitória ser salva.
save-sign-in-needed = Sua vitória está neste aparelho. Entre para salvá-la.
save-sign-in = Entrar
save-storage-denied = Este navegador não deixa o jogo guardar nada. Deixe esta página aberta até sua vitória ser salva.
save-duplicate = Outra partida sua desse dia foi salva antes, então é o resultado dela que conta.
save-rejected = O servidor não conseguiu confirmar sua última vitória, então ela não conta. Quem administra este site pode restaurar o dia.
save-too_late = Uma vitória de mais de 30 dias atrás chegou tarde demais. Quem administra este site pode restaurar o dia.

## Before and after a game

screen-practice = Treino
screen-ready = Trace o caminho de hoje
screen-ready-practice = Quando você quiser
screen-goal = Gire os canos até a luz chegar a todas as peças.
screen-resumable = Seu tabuleiro está como você deixou.
screen-start = Começar
screen-resume = Continuar
screen-yesterday = Terminar o tabuleiro de ontem
screen-finish-day = Terminar o tabuleiro de { $date }
screen-play-day = Jogar o tabuleiro de { $date }
screen-day-open = O tabuleiro de { $date } continua aberto para você até { $time }. Ele conta na sua { -streak }.
screen-calm = Modo calmo: ocultar o relógio
screen-sound = Som: as lâmpadas tocam notas
screen-help = Como jogar
screen-paused = Em pausa
screen-paused-why = Sem pressa. O tabuleiro espera.
screen-done = Você já traçou o caminho de hoje
screen-solved-board = Seu tabuleiro resolvido
screen-level-select = Escolher fase
screen-today = Ir para o tabuleiro de hoje

## Each weekday's kind of board

character-avenues = Avenidas
character-avenues-line = Longas retas. As paredes mostram o caminho.
character-lanterns = Lanternas
character-lanterns-line = Cheio de lâmpadas, e duas nunca se ligam.
character-river = Rio
character-river-line = Um longo curso que serpenteia para longe da fonte.
character-courtyard = Pátio
character-courtyard-line = Canos ao longo das paredes e todas as lâmpadas dentro.
character-lace = Renda
character-lace-line = Nenhum cano reto. Cuidado com os ciclos.
character-harbour = Porto
character-harbour-line = Lâmpadas na margem e, no meio, ciclos a evitar.
character-islands = Ilhas
character-islands-line = Lâmpadas em grupos. Não deixe nenhum isolado.

## In play

play-board = Tabuleiro
play-controls = Controles
play-clock = Tempo
play-progress = { $lit } de { $total } com luz
play-pause = Pausar
play-undo = Desfazer
play-redo = Refazer
play-reverse = Inverter
play-pin = Fixar
play-reset = Zerar
play-hint = Dica
play-reverse-why = Os toques giram no sentido anti-horário
play-pin-why = Os toques fixam ou soltam uma peça
play-pinning = Agora os toques fixam ou soltam. Toque em Fixar de novo para girar.
play-method = Comece pelas paredes e siga para o centro.
play-skip = Pular
play-cost-first = 15 s, 1 estrela
play-cost-next = 15 s
play-cost-practice = 1 estrela
play-cost-free = Grátis
play-cost-offline = Sem rede
play-hint-pending = Procurando uma dica…
play-hint-says = Dica: a peça em { $place } precisa de saídas para { $ends }. { $why }
play-hint-plain = Gire a peça destacada até as saídas encontrarem as setas.
play-ask-reset = Reiniciar o tabuleiro?
play-ask-reset-why = Todas as peças voltam à posição inicial e são soltas.
play-ask-reset-star = Todas as peças voltam à posição inicial e são soltas. Isso conta como retoque e custa uma estrela.
play-ask-reset-yes = Reiniciar tabuleiro
play-was-reset = Tabuleiro reiniciado.
play-refused-pinned = Essa peça está fixada. Solte-a para girar.
play-refused-not_playing = O tabuleiro não está em jogo.
play-refused-nothing = Nada para mudar.
play-refused-needs_network = As dicas precisam de conexão. Dá para continuar jogando sem ela.
play-split = Sem vazamentos, mas o tabuleiro está dividido: as peças listradas estão isoladas do resto.
play-island = As peças listradas estão isoladas do resto.
play-loop = Os canos pontilhados fecham um ciclo, então um deles está errado.
play-pans = Este tabuleiro é mais largo que a tela. Deslize para ver o resto.

## Tiles, as a screen reader speaks them

tile-label = { $place }, { $shape }, saídas para { $ends }, { $states }
tile-source-label = { $place }, fonte, { $shape }, saídas para { $ends }, { $states }
tile-place = linha { $row }, coluna { $column }
tile-lamp = lâmpada
tile-end = terminal
tile-straight = reta
tile-corner = curva
tile-tee = junção em T
tile-cross = cruz
tile-up = cima
tile-right = a direita
tile-down = baixo
tile-left = a esquerda
tile-lit = acesa
tile-dim = apagada
tile-pinned = fixada
tile-loop = em um ciclo
tile-island = isolada
tile-hinted = indicada pela dica
tile-reason = motivo da dica
tile-around = acima: { $up }. direita: { $right }. abaixo: { $down }. esquerda: { $left }.
tile-side-wall = parede
tile-side-joined = ligada
tile-side-open = saída aberta
tile-side-offered = um cano aponta para cá
tile-side-blank = sem cano
tile-turned = Peça girada: { $label }. Peças conectadas: { $lit } de { $total }.
tile-was-pinned = Peça fixada: { $place }.
tile-was-unpinned = Peça solta: { $place }.

## The result

result-title = Caminho traçado
result-perfect = Perfeito
result-announce = Desafio concluído. Você terminou em { $time }.
result-announce-practice = Desafio concluído.
result-stars = { $stars } de 3 estrelas
result-solved = Resolvido
result-hints =
    { $count ->
        [0] Sem dicas
        [one] { $count } dica
       *[other] { $count } dicas
    }
result-reworks =
    { $count ->
        [0] Sem retoques
        [one] { $count } retoque
       *[other] { $count } retoques
    }
result-restored = Este dia foi restaurado para você.
result-review = Seu caminho crítico
result-earned = Você ganhou { $total } { -xp } ({ $base } de base + { $bonus } por rapidez).
result-ranked = Mais veloz que { $percentile }% de quem jogou hoje.
result-first = Entre os primeiros de hoje.
result-uncompared = Não foi possível carregar a comparação de hoje.
result-ranked-then = Mais veloz que { $percentile }% de quem jogou nesse dia.
result-first-then = Entre os primeiros desse dia.
result-uncompared-then = Não foi possível carregar a comparação desse dia.
result-quicker = { $by } a menos que seu tempo habitual de { $usual }.
result-slower = { $by } a mais que seu tempo habitual de { $usual }.
result-usual = Bem no seu tempo habitual de { $usual }.

## What a win adds to

tree-title = Sua árvore
tree-lamps =
    { $count ->
        [one] { $count } lâmpada
       *[other] { $count } lâmpadas
    }
tree-label = Sua árvore: { $lamps }, uma para cada vitória.
tree-about = Esta árvore é sua. Cada vitória traz uma lâmpada.
tree-key = Cada vitória traz uma lâmpada. Se for perfeita, brilha em branco, e uma a cada 25 é uma estrela.
level-reached = Nível { $level } alcançado
level-ahead = { $xp } { -xp } para o nível { $level }
reward-best = Seu melhor tempo em { $character }, por { $by }.
reward-unlocked = Tema { $theme } desbloqueado
reward-try-on = Experimentar
reward-take-off = Voltar ao anterior
reward-tomorrow = Amanhã: { $character }

## Themes

theme-name-default = Padrão
theme-name-forest = Floresta
theme-name-midnight = Meia-noite
theme-name-solar = Solar

## Signing in

screen-recovery-offer = Pegue seu código de recuperação
sign-in-title-login = Entre para jogar
sign-in-title-register = Crie sua conta
sign-in-title-recover = Escolha uma nova senha
sign-in-lead-login = Um tabuleiro por dia. Uns dois minutos.
sign-in-lead-register = Gire os canos até a luz chegar a todas as peças. Um desafio por dia, em uns dois minutos.
sign-in-lead-recover = Use o código de recuperação que você guardou.
sign-in-action-login = Entrar
sign-in-action-register = Criar conta
sign-in-action-recover = Definir senha
sign-in-link-login = Já tenho conta
sign-in-with-taken-name = É o seu? Entrar
sign-in-link-register = Criar uma conta
sign-in-link-recover = Esqueceu a senha?
sign-in-name = Nome
sign-in-password = Senha
sign-in-new-password = Nova senha
sign-in-password-help = Pelo menos 8 caracteres.
sign-in-first-password-help = Pelo menos 8 caracteres. Não precisa de e-mail.
sign-in-code = Código de recuperação
sign-in-session-ended = Sua sessão terminou neste aparelho. Entre para continuar de onde parou.
sign-in-host-only = Abra o jogo pelo app ou site que o oferece e você entra com sua conta.
sign-in-session-ended-host-only = Sua sessão terminou neste aparelho. Abra o jogo de novo pelo seu app para continuar.
sign-in-through-host = Entrar
sign-in-through-host-instead = Entrar com sua conta de sempre
sign-in-link-failed = Esse link de acesso não funciona mais. Entre de novo para jogar.
sign-in-handoff-failed = Esse link de acesso não funciona mais. Abra o jogo de novo pelo seu app.

## The server's refusals, by their code

refusal-bad_credentials = O nome e a senha não conferem.
refusal-bad_credentials-code = O nome e o código de recuperação não conferem.
refusal-name_taken = Esse nome já está em uso.
refusal-wrong_password = Essa não é sua senha atual.
refusal-bad_request = Confira os dados e tente de novo.
refusal-bad_request-name = Um nome tem de 1 a 40 caracteres visíveis.
refusal-bad_request-password = Uma senha tem de 8 a 256 caracteres.
refusal-too_many_tries = Tentativas demais. Tente de novo { $when }.
refusal-busy = O servidor está ocupado. Tente daqui a pouco.
refusal-sign_in_needed = Entre primeiro.
refusal-wrong_player = Outra pessoa entrou depois que esta página foi aberta.
refusal-left_to_host = Isso é feito no app de onde você veio.
refusal-unknown_push_service = O servidor não usa o serviço de notificações deste navegador.
refusal-other = Não deu certo. Tente daqui a pouco.

## The recovery code

recovery-title = Guarde seu código de recuperação
recovery-why = É o único jeito de entrar se você esquecer a senha, e ele só aparece uma vez.
recovery-copy = Copiar código
recovery-copied = Copiado.
recovery-copy-by-hand = Selecionado, para você copiar.
recovery-done = Pronto
recovery-new-code = Novo código de recuperação
recovery-new-code-why = É o único jeito de entrar se você esquecer a senha. Os códigos anteriores deixam de funcionar.
recovery-replaced = Um código mais novo substituiu esse, que não funciona mais. Você pode criar outro aqui.
recovery-current-password = Senha atual
recovery-make = Criar um novo código
recovery-decline = Não, valeu

## How to play

tutorial-board = Tabuleiro de exemplo
tutorial-goal = Acenda todas as peças sem deixar nenhum cano aberto.
tutorial-wall = Comece por uma parede
tutorial-wall-how = Nenhum cano pode dar na parede, então esta curva só encaixa de um jeito. Toque para girar.
tutorial-neighbour = Uma peça certa decide a vizinha
tutorial-neighbour-how = A curva aponta para esta lâmpada, que precisa virar para ela. Toque até se ligarem.
tutorial-pin = Segure para fixar
tutorial-pin-how = Essa lâmpada já está certa. Toque e segure, ou aperte P, para ela não girar sem querer.
tutorial-finish = Siga para o centro
tutorial-finish-how = Mais duas peças dão na parede. Gire-as e a luz faz o resto.
tutorial-progress = Passo { $step } de { $steps }
tutorial-next = { $title }. { $how }
tutorial-where = A peça está em { $place }.
tutorial-elsewhere = Tente primeiro a peça destacada.
tutorial-hold-longer = Segure mais um pouco, ou toque em Fixar e depois nela.
tutorial-solved = Tudo aceso. Três estrelas valem um Perfeito:
tutorial-star-solved = Acenda o tabuleiro todo.
tutorial-star-hints = Resolva por conta própria.
tutorial-star-reworks = Gire uma peça quando tiver certeza e não volte a ela.
tutorial-done = Entendi
tutorial-skip = Pular a lição
tutorial-more = Controles e atalhos

## The table of controls

controls-action = Ação
controls-pointer = Toque ou mouse
controls-keys = Teclas
controls-gamepad = Controle
controls-move = Mover
controls-move-keys = Setas, Tab
controls-move-gamepad = Direcional
controls-turn = Girar
controls-turn-pointer = Tocar
controls-turn-keys = Enter, Espaço
controls-back = Girar ao contrário
controls-back-pointer = Clique direito, Inverter
controls-back-keys = Shift + Enter
controls-pin-pointer = Segurar, clique do meio, Fixar
controls-run = Fixar várias
controls-run-pointer = Arrastar
controls-run-keys = Shift + Setas
controls-undo-keys = U, Ctrl+Z
controls-redo-keys = Y, Ctrl+Y
controls-pause-gamepad = Menu
controls-describe = Descrever lados
controls-help = Ajuda

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = O cano de cima aponta para cá, então esta lâmpada deve virar para cima.
hint-lamp-offered-right = O cano da direita aponta para cá, então esta lâmpada deve virar para a direita.
hint-lamp-offered-down = O cano de baixo aponta para cá, então esta lâmpada deve virar para baixo.
hint-lamp-offered-left = O cano da esquerda aponta para cá, então esta lâmpada deve virar para a esquerda.
hint-straight-offered-up = O cano de cima aponta para cá, então este cano reto deve ficar na vertical.
hint-straight-offered-right = O cano da direita aponta para cá, então este cano reto deve ficar na horizontal.
hint-straight-offered-down = O cano de baixo aponta para cá, então este cano reto deve ficar na vertical.
hint-straight-offered-left = O cano da esquerda aponta para cá, então este cano reto deve ficar na horizontal.
hint-straight-wall-up = Este cano reto não pode dar na parede de cima, então deve ficar na horizontal.
hint-straight-wall-right = Este cano reto não pode dar na parede da direita, então deve ficar na vertical.
hint-straight-wall-down = Este cano reto não pode dar na parede de baixo, então deve ficar na horizontal.
hint-straight-wall-left = Este cano reto não pode dar na parede da esquerda, então deve ficar na vertical.
hint-straight-refused-up = A peça de cima não tem cano deste lado, então este cano reto deve ficar na horizontal.
hint-straight-refused-right = A peça da direita não tem cano deste lado, então este cano reto deve ficar na vertical.
hint-straight-refused-down = A peça de baixo não tem cano deste lado, então este cano reto deve ficar na horizontal.
hint-straight-refused-left = A peça da esquerda não tem cano deste lado, então este cano reto deve ficar na vertical.
hint-tee-wall-up = Este T não pode dar na parede de cima, então deve apontar para a esquerda, baixo e a direita.
hint-tee-wall-right = Este T não pode dar na parede da direita, então deve apontar para cima, a esquerda e baixo.
hint-tee-wall-down = Este T não pode dar na parede de baixo, então deve apontar para a esquerda, cima e a direita.
hint-tee-wall-left = Este T não pode dar na parede da esquerda, então deve apontar para cima, a direita e baixo.
hint-tee-refused-up = A peça de cima não tem cano deste lado, então este T deve apontar para a esquerda, baixo e a direita.
hint-tee-refused-right = A peça da direita não tem cano deste lado, então este T deve apontar para cima, a esquerda e baixo.
hint-tee-refused-down = A peça de baixo não tem cano deste lado, então este T deve apontar para a esquerda, cima e a direita.
hint-tee-refused-left = A peça da esquerda não tem cano deste lado, então este T deve apontar para cima, a direita e baixo.
hint-wall-up = Esta peça não pode dar na parede de cima.
hint-wall-right = Esta peça não pode dar na parede da direita.
hint-wall-down = Esta peça não pode dar na parede de baixo.
hint-wall-left = Esta peça não pode dar na parede da esquerda.
hint-offered-up = O cano de cima aponta para cá e precisa ser ligado.
hint-offered-right = O cano da direita aponta para cá e precisa ser ligado.
hint-offered-down = O cano de baixo aponta para cá e precisa ser ligado.
hint-offered-left = O cano da esquerda aponta para cá e precisa ser ligado.
hint-refused-up = A peça de cima não tem cano deste lado.
hint-refused-right = A peça da direita não tem cano deste lado.
hint-refused-down = A peça de baixo não tem cano deste lado.
hint-refused-left = A peça da esquerda não tem cano deste lado.
hint-so-up = Então esta lâmpada deve virar para cima.
hint-so-right = Então esta lâmpada deve virar para a direita.
hint-so-down = Então esta lâmpada deve virar para baixo.
hint-so-left = Então esta lâmpada deve virar para a esquerda.
hint-so-right-left = Então este cano reto deve ficar na horizontal.
hint-so-up-down = Então este cano reto deve ficar na vertical.
hint-so-up-right = Então esta curva deve apontar para cima e a direita.
hint-so-right-down = Então esta curva deve apontar para baixo e a direita.
hint-so-down-left = Então esta curva deve apontar para baixo e a esquerda.
hint-so-up-left = Então esta curva deve apontar para cima e a esquerda.
hint-so-right-down-left = Então este T deve apontar para a esquerda, baixo e a direita.
hint-so-up-down-left = Então este T deve apontar para cima, a esquerda e baixo.
hint-so-up-right-left = Então este T deve apontar para a esquerda, cima e a direita.
hint-so-up-right-down = Então este T deve apontar para cima, a direita e baixo.
hint-so-source-up = Então a fonte deve virar para cima.
hint-so-source-right = Então a fonte deve virar para a direita.
hint-so-source-down = Então a fonte deve virar para baixo.
hint-so-source-left = Então a fonte deve virar para a esquerda.
hint-pinned = Esta peça está fixada na posição errada. Solte-a primeiro.
hint-trusted = As peças com um visto já estão certas.
hint-walls = Não pode dar em nenhuma das duas paredes.
hint-sides-2-0 = Dois canos apontam para cá.
hint-sides-3-0 = Três canos apontam para cá.
hint-sides-1-1 = Um cano aponta para cá e um lado está bloqueado.
hint-sides-0-2 = Dois lados estão bloqueados.
hint-sides-0-3 = Três lados estão bloqueados.
hint-lamps = Outra posição que encaixe ligaria duas lâmpadas e as isolaria.
hint-loop = Outra posição que encaixe fecharia o ciclo pontilhado.
hint-island = Outra posição que encaixe isolaria as peças listradas.
hint-loop-or-island = Outra posição que encaixe fecharia o ciclo ou isolaria as listras.
hint-first =
    { $count ->
        [one] A peça circulada já está certa.
       *[other] As peças circuladas já estão certas.
    }
hint-ahead = Partindo das paredes, deduz-se o cano claro.
hint-pin-clash = Esta posição não encaixa nele.
hint-pin-lamps = Assim liga duas lâmpadas e as isola.
hint-pin-loop = Assim fecharia o ciclo pontilhado.
hint-pin-island = Assim isolaria as peças listradas.
hint-lapsed = A dica se baseia no cano claro, que foi girado depois.
hint-loop-spoken = Outra posição fecharia um ciclo por { $places }.
hint-island-spoken = Outra posição isolaria { $places }.
hint-first-spoken = Primeiro, { $place } já está certa.
hint-then-spoken = Agora, { $place }.
hint-ahead-spoken = Partindo das paredes, deduz-se { $places }, e esta posição não encaixa nisso.
hint-lapsed-spoken = Ela se baseia em como estava { $places } quando você pediu.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = Sua partida, jogada a jogada
review-thinking = Pensando…
review-skip = Pular para o caminho
review-watch = Ver o replay
review-watch-again = Ver de novo
review-offline = Sua vitória está segura. O caminho aparece aqui assim que o servidor responder.
review-unsaved = Sua vitória ainda está sendo salva. O caminho aparece aqui em instantes.
review-closed = O caminho aparece quando a vitória é salva, e só enquanto o tabuleiro ainda pode ser jogado.
review-chain =
    { $steps ->
        [one] A cadeia lógica mais longa: { $steps } passo.
       *[other] A cadeia lógica mais longa: { $steps } passos.
    }
review-reworked =
    { $tiles ->
        [one] Você voltou a { $tiles } peça.
       *[other] Você voltou a { $tiles } peças.
    }
review-steps = Cada peça da cadeia ajuda a decidir a próxima.
review-step = Linha { $row }, coluna { $column }.
review-crux-step = Linha { $row }, coluna { $column }: o ponto-chave.
review-reworked-tile = Você voltou à linha { $row }, coluna { $column }.
review-crux = A peça circulada é o ponto-chave.
review-crux-found = Você parou por { $time } e então a girou certo. Achou a parte difícil.
review-crux-first_go = Você a girou certo de primeira.
review-crux-hinted = Uma dica apontou para ela.
review-crux-tried = Você tentou mais de uma posição e, no fim, acertou.
review-crux-returned = Você acertou de primeira e voltou a ela depois.
review-hints =
    { $count ->
        [one] { $count } dica somou { $time }.
       *[other] { $count } dicas somaram { $time }.
    }
review-smooth = Sem pausa, dica ou retoque. Tudo de uma vez.
review-steady = Você seguiu até acender todas as lâmpadas.
review-pause-opening = Sua maior pausa foi no começo: { $time } antes da primeira jogada.
review-pause-tile = Sua maior pausa, { $time }, veio logo antes da linha { $row }, coluna { $column }.
review-pause-hint = Sua maior pausa, { $time }, terminou com uma dica.
review-pause-reset = Depois da sua maior pausa, { $time }, você recomeçou.

## Settings

settings-title = Configurações
settings-play = Jogo
settings-calm-why = Neste aparelho. Seu tempo ainda aparece no final.
settings-language = Idioma
settings-language-auto = Automático
settings-language-why = Em todos os seus aparelhos e no lembrete.
settings-language-save = Mudar idioma
settings-account = Conta
settings-signed-in = Você entrou como { $name }
settings-nameless = Anônimo
settings-via-host = Você entra pelo app que oferece este jogo.
settings-change-password = Mudar senha
settings-new-password-help = Pelo menos 8 caracteres. Seus outros aparelhos serão desconectados.
settings-password-changed = Senha alterada.
settings-sign-out = Sair
settings-everywhere = Sair de todos os aparelhos
settings-everywhere-ask = Sair de todos os aparelhos?
settings-everywhere-why = A conta “{ $name }” sai de todos os aparelhos, inclusive deste. Sua sequência e seus resultados ficam.
settings-data = Seus dados
settings-data-why = Baixe tudo o que é guardado sobre você, ou apague.
settings-data-why-host = Baixe tudo o que é guardado sobre você. Para apagar, use o app que oferece este jogo.
settings-export = Exportar meus dados
settings-exported = O download começou.
settings-erase = Apagar minha conta
settings-erase-ask = Apagar a conta “{ $name }”?
settings-erase-why = Sua sequência, { -xp }, temas e resultados somem para sempre. Não dá para desfazer.
settings-gone = A sessão terminou
settings-gone-why = A conta “{ $name }” não está mais conectada aqui, então nada foi feito.

## The reminder

reminder-title = Notificações
reminder-switch = Lembrete diário
reminder-lead = Um por dia, e só se o tabuleiro ainda não foi resolvido.
reminder-opt-in = Quando ele deve chegar?
reminder-turn-on = Ativar
reminder-time = Horário
reminder-zone = Fuso horário
reminder-zone-help = Confira se é o seu.
reminder-quiet = Horário de silêncio
reminder-quiet-from = De
reminder-quiet-until = Até
reminder-quiet-help = Um lembrete que cair nesse horário espera ele acabar.
reminder-quiet-same = O horário de silêncio precisa começar e terminar em horas diferentes.
reminder-save = Salvar
reminder-unsaved = Ainda não foi salvo.
reminder-saved = Salvo.
reminder-saved-next = Salvo. Próximo lembrete: { $when }.
reminder-saved-off = Salvo, mas o lembrete foi desativado em outro aparelho.
reminder-off = O lembrete está desativado.
reminder-next = Próximo lembrete: { $when }.
reminder-nowhere = Nenhum aparelho o recebe no momento.
reminder-here = Este aparelho o recebe.
reminder-not-here = Este aparelho não o recebe.
reminder-add-here = Receber aqui
reminder-stop-here = Parar neste aparelho
reminder-unavailable = Não foi possível carregar seu lembrete.
reminder-stale = Não foi possível conferir seu lembrete; isto pode estar desatualizado.
reminder-dismissed = O lembrete precisa da sua permissão. Tente de novo e escolha Permitir.
reminder-failed = Este navegador não conseguiu ativar as notificações. Pode ser uma janela anônima ou uma opção desativada.
reminder-obstacle-denied = As notificações deste site estão bloqueadas. Permita-as nas configurações do navegador e volte.
reminder-obstacle-homeScreen = No iPhone e no iPad, o jogo precisa estar na Tela de Início. Toque em Compartilhar, depois em Adicionar à Tela de Início, e abra por lá.
reminder-obstacle-framed = Os navegadores não permitem notificações dentro de outra página ou app. Abra o jogo em uma aba própria para ativá-las.
reminder-obstacle-insecure = Os lembretes exigem que este site use HTTPS.
reminder-obstacle-unsupported = Este navegador não mostra lembretes.

## The dashboard

home-ready-action = Jogar
home-playing-lead = Está como você deixou.
home-playing-action = Continuar
home-done-action = Ver resultado
home-yesterday = Ainda dá para terminar o tabuleiro de ontem.
home-other-day = Ainda dá para terminar o tabuleiro de { $date }.
home-menu = Mais
home-about-stats = Sequências e tempos
home-about-practice = Sem relógio, sem limite
home-about-settings = Lembrete, conta
home-stale = Você ou o servidor está sem conexão. Este é o seu progresso segundo este aparelho.
home-offline-why = Esta página precisa de conexão. Ela abre quando a conexão voltar.
home-store_down-why = O servidor não consegue responder agora. Nada foi perdido.

## Stats

stats-title = Estatísticas
stats-practice-title = Estatísticas do treino
stats-practice-lead = Contam sua primeira tentativa em cada desafio.
stats-kinds = Quais estatísticas
stats-daily = Diário
stats-streak = { -streak }
stats-streak-best = Melhor { -streak }
stats-streak-meaning = Dias seguidos resolvidos
stats-streak-first = Resolva um e a primeira lâmpada acende.
stats-streak-count =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
stats-perfects = Sequência de Perfeitos
stats-perfects-best = Melhor sequência de Perfeitos
stats-perfects-meaning = Três estrelas, uma atrás da outra
stats-perfects-first = Resolva sem dicas nem retoques.
stats-perfects-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-best = Recorde: { $count }
stats-bests = Melhores tempos
stats-out-of = { $part } / { $whole }
stats-days-5x5 = Segunda e terça
stats-days-6x6 = De quarta a sexta
stats-days-7x7 = O fim de semana
stats-all-daily = Todos os tabuleiros
stats-all-practice = Todas as trilhas
stats-solved = Resolvidos
stats-perfect = Perfeitos
stats-average = Tempo médio
stats-reworks = Retoques
stats-hints = Dicas
stats-ahead = Ainda por vir
stats-empty-daily = Tudo começa com um tabuleiro
stats-empty-daily-why = Seus tempos e estrelas vão aparecer aqui.
stats-empty-daily-action = Jogar o tabuleiro de hoje
stats-empty-practice = Tudo começa com um desafio
stats-empty-practice-why = Sua primeira tentativa em cada desafio conta aqui.
stats-empty-practice-action = Escolher um desafio
stats-recent = Tempos recentes
stats-plot = Seus últimos { $count } tempos vão de { $quickest } a { $slowest }. O mais recente é { $latest }.
stats-time-on = { $day }: { $time }
stats-latest = Último: { $time }
stats-size = { $size }×{ $size }
stats-table = Ver como tabela
stats-column-day = Dia
stats-column-board = Tabuleiro
stats-column-time = Tempo
stats-column-stars = Estrelas

## Practice

practice-lead = Sem relógio. As estrelas guardam sua melhor tentativa.
practice-progress = Resolvidos: { $solved } de { $total }
practice-puzzles =
    { $count ->
        [one] { $count } desafio
       *[other] { $count } desafios
    }
practice-up-next = A seguir
practice-all-perfect = Tudo Perfeito
practice-unsolved = Ainda não resolvido
practice-started = Em andamento
practice-too-wide = Mais largo que esta tela
practice-not-yet-perfect = O primeiro ainda sem Perfeito: { $title }
practice-replay = Jogar de novo
practice-next = Próximo desafio
practice-rate = Foi difícil?
practice-rating =
    { $rating ->
        [1] { $rating } de 5, fácil
        [5] { $rating } de 5, difícil
       *[other] { $rating } de 5
    }
practice-easy = Fácil
practice-hard = Difícil
practice-rated = Valeu.
practice-not-rated = Não foi possível salvar. Tente de novo.

## Sharing. The player speaks here, to a friend.

share-share = Compartilhar
share-ranked = Mais veloz que { $percentile }% de quem jogou hoje
share-first = Entre os primeiros de hoje
share-ranked-then = Mais veloz que { $percentile }% de quem jogou nesse dia
share-first-then = Entre os primeiros desse dia
share-message = { $name }, { $date }: caminho traçado em { $time }.
share-ranked-message = { $name }, { $date }: caminho traçado em { $time }. { $rank }.
share-copied = Link copiado!
share-copy-by-hand = Copie isto para compartilhar.
share-text = Texto para compartilhar
share-save = Salvar imagem

## The theme picker

theme-free = Sempre seu
theme-earned = Ganho com uma sequência de { $days } dias
theme-needs = Requer uma sequência de { $days } dias
theme-unavailable = Indisponível no momento
theme-not-saved = Não foi possível salvar o tema. Tente quando tiver conexão.
theme-scheme = Claro ou escuro
theme-scheme-auto = Auto
theme-scheme-light = Claro
theme-scheme-dark = Escuro

## The tile on a host's page

embed-playing = Seu tabuleiro está esperando
embed-about = Um tabuleiro. Uns dois minutos.
embed-also-open = Um tabuleiro anterior continua aberto
embed-failed = Não foi possível abrir o jogo. Tente de novo.
embed-signed-out = Você não está na sua conta. Entre para jogar.
embed-blocked = Permita pop-ups neste site para abrir o jogo.

## What the server words. $name is the game's.

server-push = O { $name } de hoje chegou: 2 minutos para traçar o caminho.
server-description = Um desafio diário de canos. Dois minutos para traçar o caminho.
server-no-script = { $name } precisa de JavaScript.
server-too-old = Este navegador é antigo demais para { $name }: atualize-o ou use outro.

## The built-in practice catalog, by its IDs

catalog-track-techniques = As quatro técnicas
catalog-title-start-at-the-walls = Comece pelas paredes
catalog-lesson-start-at-the-walls = Nenhum cano pode dar na parede, então uma peça da borda costuma ter uma só posição.
catalog-title-follow-the-neighbours = Siga as vizinhas
catalog-lesson-follow-the-neighbours = Uma peça certa fala da próxima: o cano dela precisa ser ligado, e o lado vazio deve ficar vazio.
catalog-title-dead-ends-never-meet = Terminais não se ligam
catalog-lesson-dead-ends-never-meet = Duas peças terminais nunca apontam uma para a outra, ou ficariam isoladas do resto.
catalog-title-a-crowd-of-dead-ends = Multidão de terminais
catalog-lesson-a-crowd-of-dead-ends = Onde há muitas terminais, descarte os lados que dão em outra e veja qual sobra.
catalog-title-never-close-a-loop = Nunca feche um ciclo
catalog-lesson-never-close-a-loop = A rede pronta não tem ciclos. Uma ligação que feche um está errada.
catalog-title-the-loop-not-taken = O ciclo que não houve
catalog-lesson-the-loop-not-taken = Se duas vizinhas já se ligam pelo caminho longo, não podem se ligar também direto.
catalog-title-leave-no-island = Não deixe ilhas
catalog-lesson-leave-no-island = Uma posição que isole um grupo de peças do resto está errada.
catalog-title-keep-a-way-out = Deixe uma saída
catalog-lesson-keep-a-way-out = Todo grupo de peças precisa de uma saída. Se só resta uma, é ela.
catalog-track-easy = Fácil
catalog-title-garden-hose = Mangueira
catalog-title-rain-barrel = Barril de chuva
catalog-title-kitchen-tap = Torneira da cozinha
catalog-title-watering-can = Regador
catalog-title-bird-bath = Banho de passarinho
catalog-title-dewdrop = Gota de orvalho
catalog-title-puddle-jump = Pula-poça
catalog-title-drinking-fountain = Bebedouro
catalog-title-slow-drip = Gota a gota
catalog-title-lily-pond = Lago de ninfeias
catalog-title-downspout = Calha
catalog-title-stepping-stones = Caminho de pedras
catalog-title-village-pump = Bomba da vila
catalog-title-wishing-well = Poço dos desejos
catalog-title-greenhouse = Estufa
catalog-title-spring-thaw = Degelo
catalog-track-medium = Médio
catalog-title-mill-race = Canal do moinho
catalog-title-boiler-room = Sala das caldeiras
catalog-title-towpath = Beira do canal
catalog-title-water-tower = Caixa-d’água
catalog-title-oxbow = Meandro
catalog-title-lock-keeper = Guarda da eclusa
catalog-title-eddy = Remanso
catalog-title-sluice-gate = Comporta
catalog-title-roundabout = Rotatória
catalog-title-rice-terrace = Terraço de arroz
catalog-title-root-system = Raízes
catalog-title-tributary = Afluente
catalog-title-aqueduct = Aqueduto
catalog-title-switchback = Zigue-zague
catalog-title-tide-pool = Piscina natural
catalog-title-canal-quarter = Bairro dos canais
catalog-track-hard = Difícil
catalog-title-sandbar = Banco de areia
catalog-title-causeway = Passagem elevada
catalog-title-undertow = Correnteza
catalog-title-salt-marsh = Marisma
catalog-title-atoll = Atol
catalog-title-engine-room = Casa de máquinas
catalog-title-whirlpool = Turbilhão
catalog-title-catacombs = Catacumbas
catalog-title-mangrove = Manguezal
catalog-title-fjord = Fiorde
catalog-title-floodplain = Várzea
catalog-title-refinery = Refinaria
catalog-title-watershed = Divisor de águas
catalog-title-archipelago = Arquipélago
catalog-title-river-delta = Delta do rio
catalog-title-the-waterworks = Estação de águas
catalog-track-experiments = Experimentos
catalog-title-deep-chain = Cadeia profunda
catalog-title-wide-cascade = Cascata larga
catalog-title-distant-reasons = Razões distantes
catalog-title-the-long-way-round = O caminho mais longo
catalog-title-open-doors = Portas abertas
catalog-title-loop-after-loop = Ciclo após ciclo
