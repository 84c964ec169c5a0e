### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = Stimストリーク

## Shared

common-back = 戻る
common-close = 閉じる
common-cancel = キャンセル
common-loading = 読み込み中…
common-try-again = もう一度試す
common-theme = テーマ
common-unreachable = サーバーに接続できません。通信状況を確認して、もう一度お試しください。
common-not-loaded = 読み込めませんでした
common-not-loaded-why = 通信状況を確認して、ページを再読み込みしてください。
common-playing-as = { $name }としてプレイ中です。
common-not-you = 別の方はログアウト
common-streak = { -streak } { $days }日
common-xp = { $total } { -xp }
common-level = レベル{ $level }
common-next-board = 次の盤面は{ $time }から
common-seconds = { $seconds }秒

## The connection

link-reconnecting = 再接続中… そのまま遊べます。
link-offline = オフラインです。このまま遊んでも、クリアは記録されます。
link-taken-over = 別の場所でプレイ中
link-taken-over-why = この盤面は別のタブか端末で開かれています。
link-picked-up = 別の端末での操作を引き継ぎました。
link-play-here = ここで遊ぶ
error-offline = オフラインです
error-offline-why = 盤面を開くときだけ通信が必要です。そのあとはオフラインでも遊べます。
error-store_down = 少々お待ちください
error-store_down-why = いまは盤面を開けません。データは無事です。
error-no_such_puzzle = パズルが見つかりません
error-no_such_puzzle-why = 一覧から削除されたのかもしれません。
error-not_offered = まだご利用いただけません
error-not_offered-why = このゲームは、お使いのアカウントではまだご利用いただけません。ご覧いただきありがとうございます。
error-day_over = その日は終了しました
error-day_over-why = 新しい盤面が届いています。
error-unexpected = 問題が発生しました
error-unexpected-why = データは無事です。

## Saving a win

save-saving = 保存中…
save-saved = 保存済み
save-safe = クリアはこの端末に保存されたので、タブを閉じても大丈夫です。次に開くときまでに送信されます。
save-keep-open = クリアが保存されるまで、このページを開いたままにしてください。
save-sign-in-needed = クリアはこの端末に残っています。ログインすると保存されます。
save-sign-in = ログイン
save-storage-denied = このブラウザーにはデータを保存できません。クリアが保存されるまで、このページを開いたままにしてください。
save-duplicate = その日は別のプレイが先に保存されたため、そちらの結果が記録になります。
save-rejected = 前回のクリアをサーバーで確認できず、記録されませんでした。サイトの運営者がその日の記録を復元できます。
save-too_late = 30日以上前のクリアは、期限を過ぎたため記録されませんでした。サイトの運営者がその日の記録を復元できます。

## Before and after a game

screen-practice = 練習
screen-ready = 今日の道をつなごう
screen-ready-practice = 準備ができたらどうぞ
screen-goal = パイプを回して、すべてのタイルに光を届けよう。
screen-resumable = 盤面は中断したときのままです。
screen-start = スタート
screen-resume = 再開
screen-yesterday = 昨日の盤面を仕上げる
screen-finish-day = { $date }の盤面を仕上げる
screen-play-day = { $date }の盤面で遊ぶ
screen-day-open = { $date }の盤面は{ $time }まで遊べます。{ -streak }にも数えられます。
screen-calm = のんびりモード：時計を隠す
screen-sound = サウンド：ランプが音を奏でる
screen-help = 遊び方
screen-paused = 一時停止中
screen-paused-why = ごゆっくり。盤面はそのまま待っています。
screen-done = 今日の道はクリア済み
screen-solved-board = クリアした盤面
screen-level-select = ステージ選択
screen-today = 今日の盤面へ

## Each weekday's kind of board

character-avenues = 大通り
character-avenues-line = 長い直線が続きます。壁が道しるべ。
character-lanterns = ちょうちん
character-lanterns-line = ランプがいっぱい。ランプ同士はつながりません。
character-river = 川
character-river-line = 源から遠くへ、うねって続く一本の流れ。
character-courtyard = 中庭
character-courtyard-line = 壁ぞいはパイプ、ランプはすべて内側に。
character-lace = レース編み
character-lace-line = 直線パイプはゼロ。ループに注意。
character-harbour = 港
character-harbour-line = ランプはすべて岸辺に。内側のループをかわそう。
character-islands = 島々
character-islands-line = 寄り集まるランプ。ひとつも取り残さないで。

## In play

play-board = 盤面
play-controls = 操作
play-clock = タイム
play-progress = { $lit } / { $total } 点灯
play-pause = 一時停止
play-undo = 戻す
play-redo = 進む
play-reverse = 逆回転
play-pin = 固定
play-reset = リセット
play-hint = ヒント
play-reverse-why = タップで反時計回りに回します
play-pin-why = タップでタイルを固定・解除します
play-pinning = タップで固定・解除します。回すには「固定」をもう一度押してください。
play-method = 壁ぎわから内側へ進めよう。
play-skip = スキップ
play-cost-first = 15秒と星1つ
play-cost-next = 15秒
play-cost-practice = 星1つ
play-cost-free = 再表示は無料
play-cost-offline = 通信が必要
play-hint-pending = ヒントを探しています…
play-hint-says = ヒント：{ $place }は、口を{ $ends }に向けます。{ $why }
play-hint-plain = 枠のついたタイルを、口が矢印に合うまで回そう。
play-ask-reset = 盤面をリセットしますか？
play-ask-reset-why = すべてのタイルが元に戻り、固定も解除されます。
play-ask-reset-star = すべてのタイルが元に戻り、固定も解除されます。手戻りになるため、星が1つ減ります。
play-ask-reset-yes = リセットする
play-was-reset = 盤面をリセットしました。
play-refused-pinned = このタイルは固定中です。回すには解除してください。
play-refused-not_playing = いまはプレイ中ではありません。
play-refused-nothing = 変更するものがありません。
play-refused-needs_network = ヒントには通信が必要です。プレイはこのまま続けられます。
play-split = 漏れはありませんが、盤面が分かれています。しま模様のタイルが孤立しています。
play-island = しま模様のタイルが孤立しています。
play-loop = 点線のパイプがループしています。どれかの向きが違います。
play-pans = 盤面が画面より広くなっています。横にスライドしてください。

## Tiles, as a screen reader speaks them

tile-label = { $place }、{ $shape }、口は{ $ends }、{ $states }
tile-source-label = { $place }、光源、{ $shape }、口は{ $ends }、{ $states }
tile-place = { $row }行{ $column }列
tile-lamp = ランプ
tile-end = 行き止まり
tile-straight = 直線
tile-corner = カーブ
tile-tee = T字
tile-cross = 十字
tile-up = 上
tile-right = 右
tile-down = 下
tile-left = 左
tile-lit = 点灯
tile-dim = 消灯
tile-pinned = 固定中
tile-loop = ループ内
tile-island = 孤立
tile-hinted = ヒントの対象
tile-reason = ヒントの根拠
tile-around = 上：{ $up }。右：{ $right }。下：{ $down }。左：{ $left }。
tile-side-wall = 壁
tile-side-joined = 接続済み
tile-side-open = 開いた口
tile-side-offered = パイプがこちら向き
tile-side-blank = パイプなし
tile-turned = タイルを回しました。{ $label }。{ $total }枚中{ $lit }枚が接続。
tile-was-pinned = { $place }を固定しました。
tile-was-unpinned = { $place }の固定を解除しました。

## The result

result-title = 道がつながった
result-perfect = パーフェクト
result-announce = パズルクリア。タイムは{ $time }です。
result-announce-practice = パズルクリア。
result-stars = 星3つ中{ $stars }つ
result-solved = クリア
result-hints =
    { $count ->
        [0] ヒントなし
       *[other] ヒント{ $count }回
    }
result-reworks =
    { $count ->
        [0] 手戻りなし
       *[other] 手戻り{ $count }回
    }
result-restored = この日の記録は復元されました。
result-review = あなたのクリティカルパス
result-earned = { $total } { -xp }を獲得（基本{ $base }＋スピードボーナス{ $bonus }）。
result-ranked = 今日のプレイヤーの{ $percentile }%より速いタイムです。
result-first = 今日の一番乗り組です。
result-uncompared = 今日の比較を読み込めませんでした。
result-ranked-then = その日のプレイヤーの{ $percentile }%より速いタイムです。
result-first-then = その日の一番乗り組です。
result-uncompared-then = その日の比較を読み込めませんでした。
result-quicker = いつもの{ $usual }より{ $by }速いタイムです。
result-slower = いつもの{ $usual }より{ $by }ゆっくりでした。
result-usual = いつもどおりの{ $usual }ペースです。

## What a win adds to

tree-title = あなたの木
tree-lamps = ランプ{ $count }個
tree-label = あなたの木：{ $lamps }。クリアするたびに1つ増えます。
tree-about = あなただけの木です。クリアするたびにランプが増えます。
tree-key = クリアするたびにランプが増えます。パーフェクトは白く輝き、25個ごとに星になります。
level-reached = レベル{ $level }に到達
level-ahead = レベル{ $level }まであと{ $xp } { -xp }
reward-best = 「{ $character }」の自己ベストを{ $by }更新。
reward-unlocked = テーマ「{ $theme }」を解放
reward-try-on = 試してみる
reward-take-off = 元に戻す
reward-tomorrow = 明日は「{ $character }」

## Themes

theme-name-default = スタンダード
theme-name-forest = フォレスト
theme-name-midnight = ミッドナイト
theme-name-solar = ソーラー

## Signing in

screen-recovery-offer = 復旧コードを受け取る
sign-in-title-login = ログインして遊ぶ
sign-in-title-register = アカウントを作成
sign-in-title-recover = 新しいパスワードを設定
sign-in-lead-login = 1日1面、約2分。
sign-in-lead-register = パイプを回して、すべてのタイルに光を届けよう。1日1問、約2分のパズルです。
sign-in-lead-recover = 保存しておいた復旧コードを使います。
sign-in-action-login = ログイン
sign-in-action-register = 作成する
sign-in-action-recover = 設定する
sign-in-link-login = ログインはこちら
sign-in-with-taken-name = ご自身の名前ならログイン
sign-in-link-register = アカウントを作成
sign-in-link-recover = パスワードを忘れた
sign-in-name = 名前
sign-in-password = パスワード
sign-in-new-password = 新しいパスワード
sign-in-password-help = 8文字以上。
sign-in-first-password-help = 8文字以上。メールアドレスは不要です。
sign-in-code = 復旧コード
sign-in-session-ended = この端末ではログアウトされました。ログインすると続きから遊べます。
sign-in-host-only = 提供元のアプリやサイトから開くと、自動でログインします。
sign-in-session-ended-host-only = この端末ではログアウトされました。アプリからもう一度開いてください。
sign-in-through-host = ログイン
sign-in-through-host-instead = いつものアカウントでログイン
sign-in-link-failed = このログインリンクは無効です。もう一度ログインしてください。
sign-in-handoff-failed = このログインリンクは無効です。アプリからもう一度開いてください。

## The server's refusals, by their code

refusal-bad_credentials = 名前かパスワードが違います。
refusal-bad_credentials-code = 名前か復旧コードが違います。
refusal-name_taken = その名前はすでに使われています。
refusal-wrong_password = 現在のパスワードが違います。
refusal-bad_request = 入力内容を確認して、もう一度お試しください。
refusal-bad_request-name = 名前は、表示できる文字で1〜40文字にしてください。
refusal-bad_request-password = パスワードは8〜256文字にしてください。
refusal-too_many_tries = 試行回数が多すぎます。{ $when }にお試しください。
refusal-busy = サーバーが混み合っています。少し待ってからお試しください。
refusal-sign_in_needed = 先にログインしてください。
refusal-wrong_player = このページを開いたあとに、別の人がログインしました。
refusal-left_to_host = この操作は提供元のアプリで行ってください。
refusal-unknown_push_service = このブラウザーの通知サービスには対応していません。
refusal-other = うまくいきませんでした。少し待ってからお試しください。

## The recovery code

recovery-title = 復旧コードを保存
recovery-why = パスワードを忘れたときの唯一の手段です。表示は一度きりです。
recovery-copy = コードをコピー
recovery-copied = コピーしました。
recovery-copy-by-hand = 選択しました。コピーしてください。
recovery-done = 完了
recovery-new-code = 新しい復旧コード
recovery-new-code-why = パスワードを忘れたときの唯一の手段です。以前のコードは使えなくなります。
recovery-replaced = 新しいコードが発行されたため、そのコードは使えません。ここで作り直せます。
recovery-current-password = 現在のパスワード
recovery-make = 新しいコードを作成
recovery-decline = いいえ

## How to play

tutorial-board = 練習用の盤面
tutorial-goal = パイプの口を残さず、すべてのタイルを光らせよう。
tutorial-wall = 壁ぎわから始めよう
tutorial-wall-how = パイプは壁に向けられないので、このカーブの向きは1つだけ。タップして回そう。
tutorial-neighbour = 1つ決まれば隣も決まる
tutorial-neighbour-how = カーブがこのランプを向いています。つながるまでランプをタップしよう。
tutorial-pin = 長押しで固定
tutorial-pin-how = このランプは確定です。うっかり回さないよう、長押しかPキーで固定しよう。
tutorial-finish = 内側へ進もう
tutorial-finish-how = 壁を向いたタイルがあと2つ。回せば、光が行きわたります。
tutorial-progress = ステップ{ $step }/{ $steps }
tutorial-next = { $title }。{ $how }
tutorial-where = タイルは{ $place }にあります。
tutorial-elsewhere = まずは枠のついたタイルから。
tutorial-hold-longer = もう少し長く押すか、「固定」を押してからタップしよう。
tutorial-solved = すべて点灯しました。星3つでパーフェクト：
tutorial-star-solved = 盤面をすべて光らせる。
tutorial-star-hints = 自分の力で解く。
tutorial-star-reworks = 確信してから回し、あとで回し直さない。
tutorial-done = わかった
tutorial-skip = 説明をスキップ
tutorial-more = 操作とショートカット

## The table of controls

controls-action = 操作
controls-pointer = タッチ・マウス
controls-keys = キー
controls-gamepad = パッド
controls-move = 移動
controls-move-keys = 矢印、Tab
controls-move-gamepad = 十字キー
controls-turn = 回す
controls-turn-pointer = タップ
controls-turn-keys = Enter、スペース
controls-back = 逆に回す
controls-back-pointer = 右クリック、逆回転
controls-back-keys = Shift+Enter
controls-pin-pointer = 長押し、中クリック、固定
controls-run = 続けて固定
controls-run-pointer = ドラッグ
controls-run-keys = Shift+矢印
controls-undo-keys = U、Ctrl+Z
controls-redo-keys = Y、Ctrl+Y
controls-pause-gamepad = メニュー
controls-describe = 四方を読み上げ
controls-help = ヘルプ

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = 上のパイプがこちらを向いているので、このランプは上向きです。
hint-lamp-offered-right = 右のパイプがこちらを向いているので、このランプは右向きです。
hint-lamp-offered-down = 下のパイプがこちらを向いているので、このランプは下向きです。
hint-lamp-offered-left = 左のパイプがこちらを向いているので、このランプは左向きです。
hint-straight-offered-up = 上のパイプがこちらを向いているので、この直線パイプは縦向きです。
hint-straight-offered-right = 右のパイプがこちらを向いているので、この直線パイプは横向きです。
hint-straight-offered-down = 下のパイプがこちらを向いているので、この直線パイプは縦向きです。
hint-straight-offered-left = 左のパイプがこちらを向いているので、この直線パイプは横向きです。
hint-straight-wall-up = この直線パイプは上の壁に向けられないので、横向きです。
hint-straight-wall-right = この直線パイプは右の壁に向けられないので、縦向きです。
hint-straight-wall-down = この直線パイプは下の壁に向けられないので、横向きです。
hint-straight-wall-left = この直線パイプは左の壁に向けられないので、縦向きです。
hint-straight-refused-up = 上のタイルはこちら側にパイプがないので、この直線パイプは横向きです。
hint-straight-refused-right = 右のタイルはこちら側にパイプがないので、この直線パイプは縦向きです。
hint-straight-refused-down = 下のタイルはこちら側にパイプがないので、この直線パイプは横向きです。
hint-straight-refused-left = 左のタイルはこちら側にパイプがないので、この直線パイプは縦向きです。
hint-tee-wall-up = このT字は上の壁に向けられないので、左・下・右を向きます。
hint-tee-wall-right = このT字は右の壁に向けられないので、上・左・下を向きます。
hint-tee-wall-down = このT字は下の壁に向けられないので、左・上・右を向きます。
hint-tee-wall-left = このT字は左の壁に向けられないので、上・右・下を向きます。
hint-tee-refused-up = 上のタイルはこちら側にパイプがないので、このT字は左・下・右を向きます。
hint-tee-refused-right = 右のタイルはこちら側にパイプがないので、このT字は上・左・下を向きます。
hint-tee-refused-down = 下のタイルはこちら側にパイプがないので、このT字は左・上・右を向きます。
hint-tee-refused-left = 左のタイルはこちら側にパイプがないので、このT字は上・右・下を向きます。
hint-wall-up = このタイルは上の壁には向けられません。
hint-wall-right = このタイルは右の壁には向けられません。
hint-wall-down = このタイルは下の壁には向けられません。
hint-wall-left = このタイルは左の壁には向けられません。
hint-offered-up = 上のパイプがこちらを向いているので、つなぐ必要があります。
hint-offered-right = 右のパイプがこちらを向いているので、つなぐ必要があります。
hint-offered-down = 下のパイプがこちらを向いているので、つなぐ必要があります。
hint-offered-left = 左のパイプがこちらを向いているので、つなぐ必要があります。
hint-refused-up = 上のタイルはこちら側にパイプがありません。
hint-refused-right = 右のタイルはこちら側にパイプがありません。
hint-refused-down = 下のタイルはこちら側にパイプがありません。
hint-refused-left = 左のタイルはこちら側にパイプがありません。
hint-so-up = だから、このランプは上向きです。
hint-so-right = だから、このランプは右向きです。
hint-so-down = だから、このランプは下向きです。
hint-so-left = だから、このランプは左向きです。
hint-so-right-left = だから、この直線パイプは横向きです。
hint-so-up-down = だから、この直線パイプは縦向きです。
hint-so-up-right = だから、このカーブは上・右を向きます。
hint-so-right-down = だから、このカーブは下・右を向きます。
hint-so-down-left = だから、このカーブは下・左を向きます。
hint-so-up-left = だから、このカーブは上・左を向きます。
hint-so-right-down-left = だから、このT字は左・下・右を向きます。
hint-so-up-down-left = だから、このT字は上・左・下を向きます。
hint-so-up-right-left = だから、このT字は左・上・右を向きます。
hint-so-up-right-down = だから、このT字は上・右・下を向きます。
hint-so-source-up = だから、光源は上向きです。
hint-so-source-right = だから、光源は右向きです。
hint-so-source-down = だから、光源は下向きです。
hint-so-source-left = だから、光源は左向きです。
hint-pinned = このタイルは違う向きで固定されています。まず解除しよう。
hint-trusted = チェックのついたタイルは、すでに正しい向きです。
hint-walls = どちらの壁にも向けられません。
hint-sides-2-0 = 2本のパイプがこちらを向いています。
hint-sides-3-0 = 3本のパイプがこちらを向いています。
hint-sides-1-1 = 1本のパイプがこちらを向き、1辺はふさがっています。
hint-sides-0-2 = 2辺がふさがっています。
hint-sides-0-3 = 3辺がふさがっています。
hint-lamps = ほかに合う向きでは、ランプ同士がつながって孤立します。
hint-loop = ほかに合う向きでは、点線のループができます。
hint-island = ほかに合う向きでは、しま模様のタイルが孤立します。
hint-loop-or-island = ほかに合う向きでは、ループができるか、しま模様が孤立します。
hint-first =
    { $count ->
       *[other] 丸のついたタイルはすでに正しい向きです。
    }
hint-ahead = 壁から順に解くと、薄い色のパイプが決まります。
hint-pin-clash = 今の向きはそれに合いません。
hint-pin-lamps = 今の向きでは、ランプ同士がつながって孤立します。
hint-pin-loop = 今の向きでは、点線のループができます。
hint-pin-island = 今の向きでは、しま模様のタイルが孤立します。
hint-lapsed = このヒントの根拠は薄い色のパイプですが、そのあと回されました。
hint-loop-spoken = ほかの向きでは、{ $places }を通るループができます。
hint-island-spoken = ほかの向きでは、{ $places }が孤立します。
hint-first-spoken = まず、{ $place }はすでに正しい向きです。
hint-then-spoken = 次は{ $place }です。
hint-ahead-spoken = 壁から順に解くと{ $places }が決まり、今の向きはそれに合いません。
hint-lapsed-spoken = 根拠は、ヒントを見たときの{ $places }の向きです。

## "Your critical path". It tells what happened, and never what should have.

review-replaying = あなたの解き方を1手ずつ
review-thinking = 考え中…
review-skip = パスを見る
review-watch = リプレイを見る
review-watch-again = もう一度見る
review-offline = クリアは無事です。サーバーにつながりしだい、ここにパスが表示されます。
review-unsaved = クリアを保存しています。まもなくパスが表示されます。
review-closed = パスを見られるのは、クリアが保存されてから、その盤面の期限までです。
review-chain = いちばん長い推理の連鎖：{ $steps }ステップ。
review-reworked = 回し直したタイルは{ $tiles }枚です。
review-steps = 連鎖のタイルは、それぞれ次のタイルの手がかりです。
review-step = { $row }行{ $column }列。
review-crux-step = { $row }行{ $column }列：山場。
review-reworked-tile = { $row }行{ $column }列を回し直しました。
review-crux = 丸のついたタイルが山場です。
review-crux-found = { $time }止まってから、正しく回しました。難所を見抜きました。
review-crux-first_go = 一度で正しく回しました。
review-crux-hinted = ヒントがここを示しました。
review-crux-tried = いくつかの向きを試して、最後に正しく合わせました。
review-crux-returned = 最初に正しく回し、あとでもう一度回しました。
review-hints = ヒント{ $count }回で{ $time }が加わりました。
review-smooth = 止まらず、ヒントも手戻りもなく、一気に解ききりました。
review-steady = すべてのランプがともるまで続けました。
review-pause-opening = いちばん長く止まったのは最初の一手の前で、{ $time }でした。
review-pause-tile = いちばん長く止まったのは{ $row }行{ $column }列の直前で、{ $time }でした。
review-pause-hint = いちばん長く止まったのは{ $time }で、そのあとヒントを見ました。
review-pause-reset = いちばん長く止まったのは{ $time }で、そのあと最初からやり直しました。

## Settings

settings-title = 設定
settings-play = プレイ
settings-calm-why = この端末のみ。タイムは最後に表示されます。
settings-language = 言語
settings-language-auto = 自動
settings-language-why = すべての端末とリマインダーに適用されます。
settings-language-save = 言語を変更
settings-account = アカウント
settings-signed-in = { $name }でログイン中
settings-nameless = プレイヤー
settings-via-host = このゲームの提供元アプリからログインしています。
settings-change-password = パスワードを変更
settings-new-password-help = 8文字以上。ほかの端末はログアウトされます。
settings-password-changed = パスワードを変更しました。
settings-sign-out = ログアウト
settings-everywhere = すべての端末でログアウト
settings-everywhere-ask = すべての端末でログアウトしますか？
settings-everywhere-why = この端末を含むすべての端末で「{ $name }」をログアウトします。連続記録と成績は残ります。
settings-data = あなたのデータ
settings-data-why = 保存されているデータをすべて書き出すか、削除できます。
settings-data-why-host = 保存されているデータをすべて書き出せます。削除は提供元のアプリで行ってください。
settings-export = データを書き出す
settings-exported = ダウンロードを開始しました。
settings-erase = アカウントを削除
settings-erase-ask = アカウント「{ $name }」を削除しますか？
settings-erase-why = 連続記録、{ -xp }、テーマ、成績はすべて消えます。元には戻せません。
settings-gone = ログアウトされています
settings-gone-why = 「{ $name }」はすでにログアウトしているため、何も変更していません。

## The reminder

reminder-title = 通知
reminder-switch = 毎日のリマインダー
reminder-lead = 1日1回、まだクリアしていないときだけ届きます。
reminder-opt-in = いつ届けますか？
reminder-turn-on = オンにする
reminder-time = 時刻
reminder-zone = タイムゾーン
reminder-zone-help = お住まいの地域か確認してください。
reminder-quiet = おやすみ時間
reminder-quiet-from = 開始
reminder-quiet-until = 終了
reminder-quiet-help = この時間帯のリマインダーは、終了後に届きます。
reminder-quiet-same = おやすみ時間の開始と終了には、別の時刻を指定してください。
reminder-save = 保存
reminder-unsaved = まだ保存されていません。
reminder-saved = 保存しました。
reminder-saved-next = 保存しました。次回は{ $when }です。
reminder-saved-off = 保存しましたが、リマインダーは別の端末でオフにされています。
reminder-off = リマインダーはオフです。
reminder-next = 次回は{ $when }です。
reminder-nowhere = 現在、どの端末にも届きません。
reminder-here = この端末に届きます。
reminder-not-here = この端末には届きません。
reminder-add-here = この端末で受け取る
reminder-stop-here = この端末では止める
reminder-unavailable = リマインダーを読み込めませんでした。
reminder-stale = リマインダーを確認できませんでした。表示が古い可能性があります。
reminder-dismissed = リマインダーには許可が必要です。もう一度試して「許可」を選んでください。
reminder-failed = 通知を設定できませんでした。プライベートウィンドウや、プッシュ通知の設定が原因かもしれません。
reminder-obstacle-denied = このサイトの通知はブロックされています。ブラウザーのサイト設定で許可してから、戻ってきてください。
reminder-obstacle-homeScreen = iPhoneとiPadでは、ホーム画面への追加が必要です。「共有」から「ホーム画面に追加」を選び、そこから開いてください。
reminder-obstacle-framed = ほかのページやアプリの中では通知を使えません。ゲームを別のタブで開いてオンにしてください。
reminder-obstacle-insecure = リマインダーには、サイトのHTTPS対応が必要です。
reminder-obstacle-unsupported = このブラウザーはリマインダーに対応していません。

## The dashboard

home-ready-action = 遊ぶ
home-playing-lead = 中断したときのままです。
home-playing-action = 続きから
home-done-action = 結果を見る
home-yesterday = 昨日の盤面はまだ仕上げられます。
home-other-day = { $date }の盤面はまだ仕上げられます。
home-menu = その他
home-about-stats = 連続記録とタイム
home-about-practice = 時計なし、遊び放題
home-about-settings = リマインダー、アカウント
home-stale = サーバーにつながっていません。この端末に残っている記録を表示しています。
home-offline-why = このページには通信が必要です。オンラインに戻ると開きます。
home-store_down-why = いまはサーバーが応答できません。データは無事です。

## Stats

stats-title = 成績
stats-practice-title = 練習の成績
stats-practice-lead = 各パズルの初回の挑戦だけを数えます。
stats-kinds = 成績の種類
stats-daily = デイリー
stats-streak = { -streak }
stats-streak-best = 最長の{ -streak }
stats-streak-meaning = 連続でクリアした日数
stats-streak-first = クリアすると最初のランプがともります。
stats-streak-count = { $count }日
stats-perfects = 連続パーフェクト
stats-perfects-best = 最長の連続パーフェクト
stats-perfects-meaning = 連続で星3つを取った回数
stats-perfects-first = ヒントも手戻りもなしでクリアしよう。
stats-perfects-count = { $count }回
stats-best = 最高：{ $count }
stats-bests = ベストタイム
stats-out-of = { $part } / { $whole }
stats-days-5x5 = 月曜・火曜
stats-days-6x6 = 水曜〜金曜
stats-days-7x7 = 土曜・日曜
stats-all-daily = すべての盤面
stats-all-practice = すべてのコース
stats-solved = クリア
stats-perfect = パーフェクト
stats-average = 平均タイム
stats-reworks = 手戻り
stats-hints = ヒント
stats-ahead = これから
stats-empty-daily = まずは1面から
stats-empty-daily-why = タイムと星がここにたまっていきます。
stats-empty-daily-action = 今日の盤面で遊ぶ
stats-empty-practice = まずは1問から
stats-empty-practice-why = 各パズルの初回の挑戦がここに記録されます。
stats-empty-practice-action = パズルを選ぶ
stats-recent = 最近のタイム
stats-plot = 直近{ $count }回のタイムは{ $quickest }から{ $slowest }です。最新は{ $latest }です。
stats-time-on = { $day }：{ $time }
stats-latest = 最新：{ $time }
stats-size = { $size }×{ $size }
stats-table = 表で見る
stats-column-day = 日付
stats-column-board = 盤面
stats-column-time = タイム
stats-column-stars = 星

## Practice

practice-lead = 時計はなし。星はベスト記録が残ります。
practice-progress = { $total }問中{ $solved }問クリア
practice-puzzles = { $count }問
practice-up-next = 次はこれ
practice-all-perfect = 全問パーフェクト
practice-unsolved = 未クリア
practice-started = プレイ中
practice-too-wide = 画面より広い盤面
practice-not-yet-perfect = パーフェクトを狙う：{ $title }
practice-replay = もう一度
practice-next = 次のパズル
practice-rate = 難しさはどうでしたか？
practice-rating =
    { $rating ->
        [1] 5段階中{ $rating }、かんたん
        [5] 5段階中{ $rating }、むずかしい
       *[other] 5段階中{ $rating }
    }
practice-easy = かんたん
practice-hard = むずかしい
practice-rated = ありがとう。
practice-not-rated = 保存できませんでした。もう一度お試しください。

## Sharing. The player speaks here, to a friend.

share-share = シェア
share-ranked = 今日のプレイヤーの{ $percentile }%より速い
share-first = 今日の一番乗り組
share-ranked-then = その日のプレイヤーの{ $percentile }%より速い
share-first-then = その日の一番乗り組
share-message = { $date }の{ $name }を{ $time }でクリア。
share-ranked-message = { $date }の{ $name }を{ $time }でクリア。{ $rank }！
share-copied = リンクをコピーしました！
share-copy-by-hand = これをコピーしてシェアしよう。
share-text = シェアするテキスト
share-save = 画像を保存

## The theme picker

theme-free = いつでも使えます
theme-earned = { $days }日連続で獲得
theme-needs = { $days }日連続で解放
theme-unavailable = 現在は使えません
theme-not-saved = テーマを保存できませんでした。オンラインでもう一度お試しください。
theme-scheme = ライト・ダーク
theme-scheme-auto = 自動
theme-scheme-light = ライト
theme-scheme-dark = ダーク

## The tile on a host's page

embed-playing = 盤面が待っています
embed-about = 1日1面、約2分。
embed-also-open = 前の盤面がまだ遊べます
embed-failed = ゲームを開けませんでした。もう一度お試しください。
embed-signed-out = ログインしていません。ログインすると遊べます。
embed-blocked = ゲームを開くには、このサイトのポップアップを許可してください。

## What the server words. $name is the game's.

server-push = 今日の{ $name }が届きました。2分で道をつなごう。
server-description = 1日1問のパイプパズル。2分で道をつなごう。
server-no-script = { $name }にはJavaScriptが必要です。
server-too-old = このブラウザは古いため、{ $name }を遊ぶには更新するか別のブラウザをお使いください。

## The built-in practice catalog, by its IDs

catalog-track-techniques = 4つのテクニック
catalog-title-start-at-the-walls = 壁ぎわから
catalog-lesson-start-at-the-walls = パイプは壁に向けられないので、端のタイルは向きが1つに決まることがよくあります。
catalog-title-follow-the-neighbours = 隣をたどって
catalog-lesson-follow-the-neighbours = 正しいタイルは隣の手がかりです。パイプのある側はつなぎ、ない側は空けておきます。
catalog-title-dead-ends-never-meet = 行き止まりは出会わない
catalog-lesson-dead-ends-never-meet = 行き止まり同士は向き合いません。向き合うと孤立してしまいます。
catalog-title-a-crowd-of-dead-ends = 行き止まりだらけ
catalog-lesson-a-crowd-of-dead-ends = 行き止まりが集まる場所では、互いに向き合う向きを消して、残る向きを探そう。
catalog-title-never-close-a-loop = ループは禁物
catalog-lesson-never-close-a-loop = 完成した配管にループはありません。ループができるつなぎ方は間違いです。
catalog-title-the-loop-not-taken = 選ばなかったループ
catalog-lesson-the-loop-not-taken = 遠回りですでにつながっている隣同士は、直接はつながりません。
catalog-title-leave-no-island = 島を残さない
catalog-lesson-leave-no-island = タイルのまとまりを孤立させる向きは間違いです。
catalog-title-keep-a-way-out = 出口を残して
catalog-lesson-keep-a-way-out = どのまとまりにも出口が必要です。残りが1つなら、必ずそこを通ります。
catalog-track-easy = かんたん
catalog-title-garden-hose = 庭のホース
catalog-title-rain-barrel = 雨水だる
catalog-title-kitchen-tap = 台所の蛇口
catalog-title-watering-can = じょうろ
catalog-title-bird-bath = 小鳥の水浴び
catalog-title-dewdrop = 朝つゆ
catalog-title-puddle-jump = 水たまり
catalog-title-drinking-fountain = 水飲み場
catalog-title-slow-drip = ぽたぽた
catalog-title-lily-pond = すいれんの池
catalog-title-downspout = 雨どい
catalog-title-stepping-stones = 飛び石
catalog-title-village-pump = 村のポンプ
catalog-title-wishing-well = 願いの井戸
catalog-title-greenhouse = 温室
catalog-title-spring-thaw = 雪どけ
catalog-track-medium = ふつう
catalog-title-mill-race = 水車の水路
catalog-title-boiler-room = ボイラー室
catalog-title-towpath = 運河の小道
catalog-title-water-tower = 給水塔
catalog-title-oxbow = 三日月湖
catalog-title-lock-keeper = 水門の番人
catalog-title-eddy = 小さな渦
catalog-title-sluice-gate = 水門
catalog-title-roundabout = ロータリー
catalog-title-rice-terrace = 棚田
catalog-title-root-system = 木の根
catalog-title-tributary = 支流
catalog-title-aqueduct = 水道橋
catalog-title-switchback = つづら折り
catalog-title-tide-pool = 潮だまり
catalog-title-canal-quarter = 運河の街
catalog-track-hard = むずかしい
catalog-title-sandbar = 砂州
catalog-title-causeway = 海の中道
catalog-title-undertow = 引き波
catalog-title-salt-marsh = 塩の湿原
catalog-title-atoll = 環礁
catalog-title-engine-room = 機関室
catalog-title-whirlpool = うず潮
catalog-title-catacombs = 地下墓地
catalog-title-mangrove = マングローブ
catalog-title-fjord = フィヨルド
catalog-title-floodplain = はんらん原
catalog-title-refinery = 製油所
catalog-title-watershed = 分水嶺
catalog-title-archipelago = 群島
catalog-title-river-delta = 三角州
catalog-title-the-waterworks = 浄水場
catalog-track-experiments = 実験室
catalog-title-deep-chain = 深い連鎖
catalog-title-wide-cascade = 広がる滝
catalog-title-distant-reasons = 遠くの手がかり
catalog-title-the-long-way-round = 遠回り
catalog-title-open-doors = 開いた扉
catalog-title-loop-after-loop = ループまたループ
