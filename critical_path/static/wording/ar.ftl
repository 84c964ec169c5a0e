### Model-made, and not yet checked by a native speaker. en.ftl is the source.

## Terms

-streak = سلسلة Stim

## Shared

common-back = رجوع
common-close = إغلاق
common-cancel = إلغاء
common-loading = جارٍ التحميل…
common-try-again = حاول مجددًا
common-theme = السمة
common-unreachable = تعذّر الوصول إلى الخادم. تحقق من اتصالك وحاول مجددًا.
common-not-loaded = تعذّر التحميل
common-not-loaded-why = تحقق من اتصالك، ثم أعد تحميل الصفحة.
common-playing-as = أنت تلعب باسم { $name }.
common-not-you = لست أنت؟ تسجيل الخروج
common-streak =
    { $days ->
        [one] { -streak }: يوم واحد
        [two] { -streak }: يومان
        [few] { -streak }: { $days } أيام
        [many] { -streak }: { $days } يومًا
       *[other] { -streak }: { $days } يوم
    }
common-xp = { $total } { -xp }
common-level = المستوى { $level }
common-next-board = اللوحة التالية عند { $time }
common-seconds = { $seconds } ث

## The connection

link-reconnecting = جارٍ إعادة الاتصال… تابع اللعب.
link-offline = لا يوجد اتصال. تابع اللعب: سيُحتسب فوزك.
link-taken-over = اللعب جارٍ في مكان آخر
link-taken-over-why = هذه اللوحة مفتوحة في علامة تبويب أخرى أو على جهاز آخر.
link-picked-up = أُضيفت حركاتك من جهازك الآخر.
link-play-here = العب هنا
error-offline = لا يوجد اتصال
error-offline-why = فتح اللوحة يحتاج إلى اتصال مرة واحدة. بعدها يمكنك اللعب دونه.
error-store_down = لحظة من فضلك
error-store_down-why = يتعذّر على الخادم فتح اللوحة الآن. لم يضع شيء.
error-no_such_puzzle = اللغز غير موجود
error-no_such_puzzle-why = ربما أُزيل من القائمة.
error-not_offered = غير متاحة بعد
error-not_offered-why = هذه اللعبة غير متاحة لحسابك بعد. شكرًا لزيارتك.
error-day_over = انتهى ذلك اليوم
error-day_over-why = لوحة جديدة جاهزة.
error-unexpected = حدث خطأ ما
error-unexpected-why = لم يضع شيء.

## Saving a win

save-saving = جارٍ الحفظ…
save-saved = تم الحفظ
save-safe = فوزك محفوظ على هذا الجهاز، ويمكنك إغلاق الصفحة. سيُرسل بحلول زيارتك التالية.
save-keep-open = أبقِ هذه الصفحة مفتوحة حتى يُحفظ فوزك.
save-sign-in-needed = فوزك محفوظ على هذا الجهاز. سجّل الدخول لإرساله.
save-sign-in = تسجيل الدخول
save-storage-denied = هذا المتصفح لا يسمح للعبة بحفظ أي شيء. أبقِ هذه الصفحة مفتوحة حتى يُحفظ فوزك.
save-duplicate = حُفظت لك جولة أخرى أولًا في ذلك اليوم، فنتيجتها هي التي تُحتسب.
save-rejected = تعذّر على الخادم تأكيد فوزك الأخير، فلم يُحتسب. يمكن لمدير الموقع استعادة ذلك اليوم.
save-too_late = وصل فوز مضى عليه أكثر من 30 يومًا، فلم يُحتسب. يمكن لمدير الموقع استعادة ذلك اليوم.

## Before and after a game

screen-practice = التدريب
screen-ready = ارسم مسار اليوم
screen-ready-practice = ابدأ متى شئت
screen-goal = أدِر الأنابيب حتى يصل الضوء إلى كل قطعة.
screen-resumable = لوحتك كما تركتها.
screen-start = ابدأ
screen-resume = استئناف
screen-yesterday = أكمل لوحة الأمس
screen-finish-day = أكمل لوحة { $date }
screen-play-day = العب لوحة { $date }
screen-day-open = ما زالت لوحة { $date } متاحة لك حتى { $time }، وتُحتسب في { -streak }.
screen-calm = الوضع الهادئ: إخفاء الساعة
screen-sound = الصوت: المصابيح تعزف نغمات
screen-help = طريقة اللعب
screen-paused = إيقاف مؤقت
screen-paused-why = خذ وقتك. اللوحة بانتظارك.
screen-done = لقد رسمت مسار اليوم
screen-solved-board = لوحتك المحلولة
screen-level-select = اختيار المستوى
screen-today = إلى لوحة اليوم

## Each weekday's kind of board

character-avenues = الجادّات
character-avenues-line = خطوط مستقيمة طويلة. الجدران تدلّك.
character-lanterns = الفوانيس
character-lanterns-line = مصابيح كثيرة، ولا يتصل اثنان منها.
character-river = النهر
character-river-line = مجرى طويل يتعرّج بعيدًا عن مصدره.
character-courtyard = الفناء
character-courtyard-line = أنابيب على طول الجدران، وكل المصابيح في الداخل.
character-lace = الدانتيل
character-lace-line = لا أنبوب مستقيم هنا. انتبه للحلقات.
character-harbour = الميناء
character-harbour-line = كل المصابيح على الشاطئ، وفي الداخل حلقات تتفاداها.
character-islands = الجزر
character-islands-line = مصابيح في مجموعات. لا تترك أيًّا منها معزولًا.

## In play

play-board = اللوحة
play-controls = أدوات التحكم
play-clock = الوقت
play-progress = المضاء { $lit } من { $total }
play-pause = إيقاف مؤقت
play-undo = تراجع
play-redo = إعادة
play-reverse = عكس
play-pin = تثبيت
play-reset = تصفير
play-hint = تلميح
play-reverse-why = النقر يدير عكس عقارب الساعة
play-pin-why = النقر يثبّت القطعة أو يحرّرها
play-pinning = النقر الآن يثبّت أو يحرّر. اضغط «تثبيت» مجددًا لتدير القطع.
play-method = ابدأ من الجدران واتجه إلى الداخل.
play-skip = تخطي
play-cost-first = 15 ث ونجمة
play-cost-next = 15 ث
play-cost-practice = يكلّف نجمة
play-cost-free = مجددًا: مجانًا
play-cost-offline = يحتاج إلى اتصال
play-hint-pending = جارٍ البحث عن تلميح…
play-hint-says = تلميح: القطعة في { $place } تحتاج إلى فتحات نحو { $ends }. { $why }
play-hint-plain = أدِر القطعة المحددة حتى تلتقي فتحاتها بالأسهم.
play-ask-reset = تصفير اللوحة؟
play-ask-reset-why = تعود كل القطع إلى وضعها الأول، ويُلغى التثبيت.
play-ask-reset-star = تعود كل القطع إلى وضعها الأول، ويُلغى التثبيت. يُحسب هذا تعديلًا، فيكلّف نجمة.
play-ask-reset-yes = صفّر اللوحة
play-was-reset = تم تصفير اللوحة.
play-refused-pinned = هذه القطعة مثبّتة. حرّرها لتديرها.
play-refused-not_playing = اللوحة ليست قيد اللعب.
play-refused-nothing = لا شيء لتغييره.
play-refused-needs_network = التلميحات تحتاج إلى اتصال. يمكنك متابعة اللعب دونه.
play-split = لا تسرّب، لكن اللوحة منقسمة: القطع المخططة معزولة عن البقية.
play-island = القطع المخططة معزولة عن البقية.
play-loop = الأنابيب المنقّطة تُغلق حلقة، فأحدها في اتجاه خاطئ.
play-pans = هذه اللوحة أعرض من الشاشة. اسحبها جانبًا لترى البقية.

## Tiles, as a screen reader speaks them

tile-label = { $place }، { $shape }، فتحات نحو { $ends }، { $states }
tile-source-label = { $place }، المصدر، { $shape }، فتحات نحو { $ends }، { $states }
tile-place = الصف { $row }، العمود { $column }
tile-lamp = مصباح
tile-end = نهاية مسدودة
tile-straight = مستقيمة
tile-corner = زاوية
tile-tee = وصلة ثلاثية
tile-cross = تقاطع
tile-up = الأعلى
tile-right = اليمين
tile-down = الأسفل
tile-left = اليسار
tile-lit = مضاءة
tile-dim = مطفأة
tile-pinned = مثبّتة
tile-loop = ضمن حلقة
tile-island = معزولة
tile-hinted = مقصودة بالتلميح
tile-reason = سبب التلميح
tile-around = الأعلى: { $up }. اليمين: { $right }. الأسفل: { $down }. اليسار: { $left }.
tile-side-wall = جدار
tile-side-joined = متصلة
tile-side-open = فتحة غير متصلة
tile-side-offered = أنبوب يتجه إلى هنا
tile-side-blank = لا أنبوب
tile-turned = أُديرت القطعة: { $label }. القطع المتصلة { $lit } من { $total }.
tile-was-pinned = ثُبّتت القطعة: { $place }.
tile-was-unpinned = حُرّرت القطعة: { $place }.

## The result

result-title = اكتمل المسار
result-perfect = مثالي
result-announce = اكتمل اللغز. وقتك: { $time }.
result-announce-practice = اكتمل اللغز.
result-stars = { $stars } من 3 نجوم
result-solved = تم الحل
result-hints =
    { $count ->
        [0] بلا تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
result-reworks =
    { $count ->
        [0] بلا تعديل
        [one] تعديل واحد
        [two] تعديلان
        [few] { $count } تعديلات
        [many] { $count } تعديلًا
       *[other] { $count } تعديل
    }
result-restored = استُعيد لك هذا اليوم.
result-review = مسارك الحرج
result-earned = ربحت { $total } { -xp } ({ $base } أساسية + { $bonus } مكافأة سرعة).
result-ranked = أسرع من { $percentile }٪ من لاعبي اليوم.
result-first = من أوائل لاعبي اليوم.
result-uncompared = تعذّر تحميل مقارنة اليوم.
result-ranked-then = أسرع من { $percentile }٪ من لاعبي ذلك اليوم.
result-first-then = من أوائل لاعبي ذلك اليوم.
result-uncompared-then = تعذّر تحميل مقارنة ذلك اليوم.
result-quicker = أسرع بفارق { $by } من وقتك المعتاد { $usual }.
result-slower = أبطأ بفارق { $by } من وقتك المعتاد { $usual }.
result-usual = مثل وقتك المعتاد { $usual }.

## What a win adds to

tree-title = شجرتك
tree-lamps =
    { $count ->
        [one] مصباح واحد
        [two] مصباحان
        [few] { $count } مصابيح
        [many] { $count } مصباحًا
       *[other] { $count } مصباح
    }
tree-label = شجرتك: { $lamps }، مصباح لكل فوز.
tree-about = هذه شجرتك. كل فوز يضيف إليها مصباحًا.
tree-key = كل فوز يضيف مصباحًا. الحل المثالي يضيء بالأبيض، وفي كل 25 مصباحًا نجمة.
level-reached = بلغت المستوى { $level }
level-ahead = بقي { $xp } { -xp } للمستوى { $level }
reward-best = أفضل وقت لك في «{ $character }»، بفارق { $by }.
reward-unlocked = فُتحت سمة «{ $theme }»
reward-try-on = جرّبها
reward-take-off = تراجع
reward-tomorrow = غدًا: { $character }

## Themes

theme-name-default = الافتراضية
theme-name-forest = الغابة
theme-name-midnight = منتصف الليل
theme-name-solar = الشمس

## Signing in

screen-recovery-offer = احصل على رمز الاسترداد
sign-in-title-login = سجّل الدخول لتلعب
sign-in-title-register = أنشئ حسابك
sign-in-title-recover = اختر كلمة مرور جديدة
sign-in-lead-login = لوحة كل يوم. نحو دقيقتين.
sign-in-lead-register = أدِر الأنابيب حتى يصل الضوء إلى كل قطعة. لغز كل يوم، في نحو دقيقتين.
sign-in-lead-recover = استخدم رمز الاسترداد الذي حفظته.
sign-in-action-login = تسجيل الدخول
sign-in-action-register = إنشاء الحساب
sign-in-action-recover = تعيين كلمة المرور
sign-in-link-login = لديّ حساب
sign-in-with-taken-name = هل هو اسمك؟ سجّل الدخول
sign-in-link-register = إنشاء حساب
sign-in-link-recover = نسيت كلمة المرور؟
sign-in-name = الاسم
sign-in-password = كلمة المرور
sign-in-new-password = كلمة المرور الجديدة
sign-in-password-help = 8 أحرف على الأقل.
sign-in-first-password-help = 8 أحرف على الأقل. لا حاجة إلى بريد إلكتروني.
sign-in-code = رمز الاسترداد
sign-in-session-ended = انتهت جلستك على هذا الجهاز. سجّل الدخول لتتابع من حيث توقفت.
sign-in-host-only = افتح اللعبة من التطبيق أو الموقع الذي يقدّمها، وسيُسجَّل دخولك.
sign-in-session-ended-host-only = انتهت جلستك على هذا الجهاز. افتح اللعبة مجددًا من تطبيقك لتتابع.
sign-in-through-host = تسجيل الدخول
sign-in-through-host-instead = الدخول بحسابك المعتاد
sign-in-link-failed = رابط الدخول هذا لم يعد صالحًا. سجّل الدخول مجددًا لتلعب.
sign-in-handoff-failed = رابط الدخول هذا لم يعد صالحًا. افتح اللعبة مجددًا من تطبيقك.

## The server's refusals, by their code

refusal-bad_credentials = الاسم وكلمة المرور غير متطابقين.
refusal-bad_credentials-code = الاسم ورمز الاسترداد غير متطابقين.
refusal-name_taken = هذا الاسم مستخدم.
refusal-wrong_password = هذه ليست كلمة مرورك الحالية.
refusal-bad_request = راجع ما أدخلته وحاول مجددًا.
refusal-bad_request-name = يتكون الاسم من 1 إلى 40 حرفًا ظاهرًا.
refusal-bad_request-password = تتكون كلمة المرور من 8 إلى 256 حرفًا.
refusal-too_many_tries = محاولات كثيرة. حاول مجددًا { $when }.
refusal-busy = الخادم مشغول. حاول مجددًا بعد قليل.
refusal-sign_in_needed = سجّل الدخول أولًا.
refusal-wrong_player = سجّل شخص آخر الدخول بعد فتح هذه الصفحة.
refusal-left_to_host = يتم ذلك من التطبيق الذي جئت منه.
refusal-unknown_push_service = الخادم لا يدعم خدمة إشعارات هذا المتصفح.
refusal-other = لم ينجح ذلك. حاول مجددًا بعد قليل.

## The recovery code

recovery-title = احفظ رمز الاسترداد
recovery-why = هو طريقك الوحيد للعودة إن نسيت كلمة المرور، ولا يظهر إلا مرة واحدة.
recovery-copy = نسخ الرمز
recovery-copied = تم النسخ.
recovery-copy-by-hand = تم تحديده لتنسخه.
recovery-done = تم
recovery-new-code = رمز استرداد جديد
recovery-new-code-why = هو طريقك الوحيد للعودة إن نسيت كلمة المرور. سيتوقف أي رمز سابق عن العمل.
recovery-replaced = حلّ رمز أحدث محل ذلك الرمز، فلم يعد صالحًا. يمكنك إنشاء رمز آخر هنا.
recovery-current-password = كلمة المرور الحالية
recovery-make = إنشاء رمز جديد
recovery-decline = لا، شكرًا

## How to play

tutorial-board = لوحة للتجربة
tutorial-goal = أضئ كل القطع، ولا تترك أنبوبًا مفتوحًا.
tutorial-wall = ابدأ من جدار
tutorial-wall-how = لا يتجه أنبوب نحو جدار، فلهذه الزاوية وضع واحد فقط. انقر لتديرها.
tutorial-neighbour = القطعة المؤكدة تحسم جارتها
tutorial-neighbour-how = الزاوية تتجه نحو هذا المصباح، فلا بد أن يواجهها. انقر حتى يتصلا.
tutorial-pin = اضغط مطولًا للتثبيت
tutorial-pin-how = هذا المصباح مؤكد الآن. اضغط عليه مطولًا، أو اضغط P، كي لا يدور بالخطأ.
tutorial-finish = اتجه إلى الداخل
tutorial-finish-how = بقيت قطعتان تتجهان نحو جدار. أدِرهما، ويتكفّل الضوء بالباقي.
tutorial-progress = الخطوة { $step } من { $steps }
tutorial-next = { $title }. { $how }
tutorial-where = القطعة في { $place }.
tutorial-elsewhere = جرّب القطعة المحددة أولًا.
tutorial-hold-longer = اضغط مدة أطول، أو اضغط «تثبيت» ثم انقر عليه.
tutorial-solved = أُضيئت كل القطع. ثلاث نجوم تعني حلًّا مثاليًّا:
tutorial-star-solved = أضئ اللوحة كلها.
tutorial-star-hints = توصّل إلى الحل بنفسك.
tutorial-star-reworks = أدِر القطعة حين تتأكد، ولا تعد إليها.
tutorial-done = فهمت
tutorial-skip = تخطي الدرس
tutorial-more = التحكم والاختصارات

## The table of controls

controls-action = الإجراء
controls-pointer = اللمس أو الفأرة
controls-keys = المفاتيح
controls-gamepad = يد التحكم
controls-move = التنقل
controls-move-keys = الأسهم، Tab
controls-move-gamepad = الاتجاهات
controls-turn = تدوير
controls-turn-pointer = نقرة
controls-turn-keys = Enter، المسافة
controls-back = تدوير عكسي
controls-back-pointer = الزر الأيمن، «عكس»
controls-back-keys = Shift+Enter
controls-pin-pointer = ضغط مطوّل، الزر الأوسط، «تثبيت»
controls-run = تثبيت عدة قطع
controls-run-pointer = سحب
controls-run-keys = Shift+الأسهم
controls-undo-keys = U، Ctrl+Z
controls-redo-keys = Y، Ctrl+Y
controls-pause-gamepad = القائمة
controls-describe = وصف الجوانب
controls-help = مساعدة

## Hints. A side in a key is that of the screen: the board is never mirrored.

hint-lamp-offered-up = الأنبوب في الأعلى يتجه إلى هنا، فلا بد أن يتجه هذا المصباح نحو الأعلى.
hint-lamp-offered-right = الأنبوب على اليمين يتجه إلى هنا، فلا بد أن يتجه هذا المصباح نحو اليمين.
hint-lamp-offered-down = الأنبوب في الأسفل يتجه إلى هنا، فلا بد أن يتجه هذا المصباح نحو الأسفل.
hint-lamp-offered-left = الأنبوب على اليسار يتجه إلى هنا، فلا بد أن يتجه هذا المصباح نحو اليسار.
hint-straight-offered-up = الأنبوب في الأعلى يتجه إلى هنا، فلا بد أن يكون هذا الأنبوب المستقيم عموديًّا.
hint-straight-offered-right = الأنبوب على اليمين يتجه إلى هنا، فلا بد أن يكون هذا الأنبوب المستقيم أفقيًّا.
hint-straight-offered-down = الأنبوب في الأسفل يتجه إلى هنا، فلا بد أن يكون هذا الأنبوب المستقيم عموديًّا.
hint-straight-offered-left = الأنبوب على اليسار يتجه إلى هنا، فلا بد أن يكون هذا الأنبوب المستقيم أفقيًّا.
hint-straight-wall-up = لا يمكن أن يتجه هذا الأنبوب المستقيم نحو الجدار في الأعلى، فلا بد أن يكون أفقيًّا.
hint-straight-wall-right = لا يمكن أن يتجه هذا الأنبوب المستقيم نحو الجدار على اليمين، فلا بد أن يكون عموديًّا.
hint-straight-wall-down = لا يمكن أن يتجه هذا الأنبوب المستقيم نحو الجدار في الأسفل، فلا بد أن يكون أفقيًّا.
hint-straight-wall-left = لا يمكن أن يتجه هذا الأنبوب المستقيم نحو الجدار على اليسار، فلا بد أن يكون عموديًّا.
hint-straight-refused-up = القطعة في الأعلى ليس لها أنبوب من هذه الجهة، فلا بد أن يكون هذا الأنبوب المستقيم أفقيًّا.
hint-straight-refused-right = القطعة على اليمين ليس لها أنبوب من هذه الجهة، فلا بد أن يكون هذا الأنبوب المستقيم عموديًّا.
hint-straight-refused-down = القطعة في الأسفل ليس لها أنبوب من هذه الجهة، فلا بد أن يكون هذا الأنبوب المستقيم أفقيًّا.
hint-straight-refused-left = القطعة على اليسار ليس لها أنبوب من هذه الجهة، فلا بد أن يكون هذا الأنبوب المستقيم عموديًّا.
hint-tee-wall-up = لا يمكن أن تتجه هذه الوصلة الثلاثية نحو الجدار في الأعلى، فلا بد أن تتجه نحو اليسار والأسفل واليمين.
hint-tee-wall-right = لا يمكن أن تتجه هذه الوصلة الثلاثية نحو الجدار على اليمين، فلا بد أن تتجه نحو الأعلى واليسار والأسفل.
hint-tee-wall-down = لا يمكن أن تتجه هذه الوصلة الثلاثية نحو الجدار في الأسفل، فلا بد أن تتجه نحو اليسار والأعلى واليمين.
hint-tee-wall-left = لا يمكن أن تتجه هذه الوصلة الثلاثية نحو الجدار على اليسار، فلا بد أن تتجه نحو الأعلى واليمين والأسفل.
hint-tee-refused-up = القطعة في الأعلى ليس لها أنبوب من هذه الجهة، فلا بد أن تتجه هذه الوصلة الثلاثية نحو اليسار والأسفل واليمين.
hint-tee-refused-right = القطعة على اليمين ليس لها أنبوب من هذه الجهة، فلا بد أن تتجه هذه الوصلة الثلاثية نحو الأعلى واليسار والأسفل.
hint-tee-refused-down = القطعة في الأسفل ليس لها أنبوب من هذه الجهة، فلا بد أن تتجه هذه الوصلة الثلاثية نحو اليسار والأعلى واليمين.
hint-tee-refused-left = القطعة على اليسار ليس لها أنبوب من هذه الجهة، فلا بد أن تتجه هذه الوصلة الثلاثية نحو الأعلى واليمين والأسفل.
hint-wall-up = لا يمكن أن تتجه هذه القطعة نحو الجدار في الأعلى.
hint-wall-right = لا يمكن أن تتجه هذه القطعة نحو الجدار على اليمين.
hint-wall-down = لا يمكن أن تتجه هذه القطعة نحو الجدار في الأسفل.
hint-wall-left = لا يمكن أن تتجه هذه القطعة نحو الجدار على اليسار.
hint-offered-up = الأنبوب في الأعلى يتجه إلى هنا، ولا بد من وصله.
hint-offered-right = الأنبوب على اليمين يتجه إلى هنا، ولا بد من وصله.
hint-offered-down = الأنبوب في الأسفل يتجه إلى هنا، ولا بد من وصله.
hint-offered-left = الأنبوب على اليسار يتجه إلى هنا، ولا بد من وصله.
hint-refused-up = القطعة في الأعلى ليس لها أنبوب من هذه الجهة.
hint-refused-right = القطعة على اليمين ليس لها أنبوب من هذه الجهة.
hint-refused-down = القطعة في الأسفل ليس لها أنبوب من هذه الجهة.
hint-refused-left = القطعة على اليسار ليس لها أنبوب من هذه الجهة.
hint-so-up = إذن لا بد أن يتجه هذا المصباح نحو الأعلى.
hint-so-right = إذن لا بد أن يتجه هذا المصباح نحو اليمين.
hint-so-down = إذن لا بد أن يتجه هذا المصباح نحو الأسفل.
hint-so-left = إذن لا بد أن يتجه هذا المصباح نحو اليسار.
hint-so-right-left = إذن لا بد أن يكون هذا الأنبوب المستقيم أفقيًّا.
hint-so-up-down = إذن لا بد أن يكون هذا الأنبوب المستقيم عموديًّا.
hint-so-up-right = إذن لا بد أن تتجه هذه الزاوية نحو الأعلى واليمين.
hint-so-right-down = إذن لا بد أن تتجه هذه الزاوية نحو الأسفل واليمين.
hint-so-down-left = إذن لا بد أن تتجه هذه الزاوية نحو الأسفل واليسار.
hint-so-up-left = إذن لا بد أن تتجه هذه الزاوية نحو الأعلى واليسار.
hint-so-right-down-left = إذن لا بد أن تتجه هذه الوصلة الثلاثية نحو اليسار والأسفل واليمين.
hint-so-up-down-left = إذن لا بد أن تتجه هذه الوصلة الثلاثية نحو الأعلى واليسار والأسفل.
hint-so-up-right-left = إذن لا بد أن تتجه هذه الوصلة الثلاثية نحو اليسار والأعلى واليمين.
hint-so-up-right-down = إذن لا بد أن تتجه هذه الوصلة الثلاثية نحو الأعلى واليمين والأسفل.
hint-so-source-up = إذن لا بد أن يتجه المصدر نحو الأعلى.
hint-so-source-right = إذن لا بد أن يتجه المصدر نحو اليمين.
hint-so-source-down = إذن لا بد أن يتجه المصدر نحو الأسفل.
hint-so-source-left = إذن لا بد أن يتجه المصدر نحو اليسار.
hint-pinned = هذه القطعة مثبّتة في وضع خاطئ. حرّرها أولًا.
hint-trusted = علامة الصح تدل على قطعة في وضعها الصحيح.
hint-walls = لا يمكن أن تتجه نحو أي من الجدارين.
hint-sides-2-0 = أنبوبان يتجهان إلى هنا.
hint-sides-3-0 = ثلاثة أنابيب تتجه إلى هنا.
hint-sides-1-1 = أنبوب يتجه إلى هنا، وجهة واحدة مسدودة.
hint-sides-0-2 = جهتان مسدودتان.
hint-sides-0-3 = ثلاث جهات مسدودة.
hint-lamps = أي وضع آخر مناسب سيصل مصباحين فيعزلهما.
hint-loop = أي وضع آخر مناسب سيُغلق الحلقة المنقّطة.
hint-island = أي وضع آخر مناسب سيعزل القطع المخططة.
hint-loop-or-island = أي وضع آخر مناسب سيُغلق الحلقة أو يعزل القطع المخططة.
hint-first =
    { $count ->
        [one] القطعة داخل الدائرة صحيحة بالفعل.
       *[other] القطع داخل الدوائر صحيحة بالفعل.
    }
hint-ahead = بالبدء من الجدران يتحدد الأنبوب الباهت.
hint-pin-clash = هذا الوضع لا يناسبه.
hint-pin-lamps = هذا الوضع يصل مصباحين فيعزلهما.
hint-pin-loop = هذا الوضع سيُغلق الحلقة المنقّطة.
hint-pin-island = هذا الوضع سيعزل القطع المخططة.
hint-lapsed = يعتمد التلميح على الأنبوب الباهت، وقد أُدير بعده.
hint-loop-spoken = وضع آخر سيُغلق حلقة تمر عبر { $places }.
hint-island-spoken = وضع آخر سيعزل { $places }.
hint-first-spoken = أولًا، القطعة في { $place } صحيحة بالفعل.
hint-then-spoken = والآن { $place }.
hint-ahead-spoken = بالبدء من الجدران يتحدد { $places }، وهذا الوضع لا يناسب ذلك.
hint-lapsed-spoken = يعتمد على وضع { $places } حين طلبته.

## "Your critical path". It tells what happened, and never what should have.

review-replaying = حلّك، حركة بحركة
review-thinking = تفكير…
review-skip = انتقل إلى المسار
review-watch = شاهد الإعادة
review-watch-again = شاهد مجددًا
review-offline = فوزك محفوظ. سيظهر مساره هنا فور الوصول إلى الخادم.
review-unsaved = ما زال فوزك قيد الحفظ. سيظهر مساره هنا بعد لحظة.
review-closed = يظهر المسار بعد حفظ الفوز، وما دامت لوحته متاحة للعب.
review-chain =
    { $steps ->
        [one] أطول سلسلة استنتاج: خطوة واحدة.
        [two] أطول سلسلة استنتاج: خطوتان.
        [few] أطول سلسلة استنتاج: { $steps } خطوات.
       *[other] أطول سلسلة استنتاج: { $steps } خطوة.
    }
review-reworked =
    { $tiles ->
        [one] عدت إلى قطعة واحدة.
        [two] عدت إلى قطعتين.
        [few] عدت إلى { $tiles } قطع.
       *[other] عدت إلى { $tiles } قطعة.
    }
review-steps = كل قطعة في السلسلة تساعد على حسم التالية.
review-step = الصف { $row }، العمود { $column }.
review-crux-step = الصف { $row }، العمود { $column }: العقدة.
review-reworked-tile = عدت إلى الصف { $row }، العمود { $column }.
review-crux = القطعة داخل الدائرة هي العقدة.
review-crux-found = توقفت { $time } ثم أدرتها كما ينبغي. لقد وجدت الجزء الصعب.
review-crux-first_go = أدرتها كما ينبغي من أول مرة.
review-crux-hinted = دلّك عليها تلميح.
review-crux-tried = جرّبت فيها أكثر من وضع، وأصبت في النهاية.
review-crux-returned = أصبتها من أول مرة، ثم عدت إليها لاحقًا.
review-hints = التلميحات: { $count }، وأضافت { $time }.
review-smooth = بلا توقف ولا تلميح ولا إعادة. دفعة واحدة.
review-steady = واصلت حتى أضاءت كل المصابيح.
review-pause-opening = أطول توقف لك كان في البداية: { $time } قبل أول حركة.
review-pause-tile = أطول توقف لك، { $time }، جاء مباشرة قبل الصف { $row }، العمود { $column }.
review-pause-hint = أطول توقف لك، { $time }، انتهى بتلميح.
review-pause-reset = أطول توقف لك، { $time }، انتهى ببداية جديدة.

## Settings

settings-title = الإعدادات
settings-play = اللعب
settings-calm-why = على هذا الجهاز. يظهر وقتك في النهاية.
settings-language = اللغة
settings-language-auto = تلقائي
settings-language-why = على كل أجهزتك، وفي التذكير.
settings-language-save = تغيير اللغة
settings-account = الحساب
settings-signed-in = مسجَّل الدخول باسم { $name }
settings-nameless = لاعب
settings-via-host = تسجّل الدخول عبر التطبيق الذي يقدّم هذه اللعبة.
settings-change-password = تغيير كلمة المرور
settings-new-password-help = 8 أحرف على الأقل. سيُسجَّل خروجك من أجهزتك الأخرى.
settings-password-changed = تم تغيير كلمة المرور.
settings-sign-out = تسجيل الخروج
settings-everywhere = الخروج من كل الأجهزة
settings-everywhere-ask = الخروج من كل الأجهزة؟
settings-everywhere-why = سيُسجَّل خروج «{ $name }» من كل الأجهزة، ومنها هذا الجهاز. تبقى سلسلتك ونتائجك.
settings-data = بياناتك
settings-data-why = خذ نسخة من كل ما يُحفظ عنك، أو احذفه.
settings-data-why-host = خذ نسخة من كل ما يُحفظ عنك. ولحذفه، استخدم التطبيق الذي يقدّم هذه اللعبة.
settings-export = تصدير بياناتي
settings-exported = بدأ التنزيل.
settings-erase = حذف حسابي
settings-erase-ask = حذف الحساب «{ $name }»؟
settings-erase-why = ستفقد سلسلتك و{ -xp } وسماتك ونتائجك نهائيًّا. لا يمكن التراجع عن ذلك.
settings-gone = انتهت الجلسة
settings-gone-why = لم يعد «{ $name }» مسجَّل الدخول هنا، فلم يُنفَّذ شيء.

## The reminder

reminder-title = الإشعارات
reminder-switch = تذكير يومي
reminder-lead = مرة في اليوم، وفقط إن لم تُحلّ اللوحة بعد.
reminder-opt-in = متى تريده؟
reminder-turn-on = تفعيل
reminder-time = الوقت
reminder-zone = المنطقة الزمنية
reminder-zone-help = تأكد أنها منطقتك.
reminder-quiet = ساعات الهدوء
reminder-quiet-from = من
reminder-quiet-until = إلى
reminder-quiet-help = التذكير الذي يقع في هذه الساعات ينتظر انتهاءها.
reminder-quiet-same = يجب أن تبدأ ساعات الهدوء وتنتهي في وقتين مختلفين.
reminder-save = حفظ
reminder-unsaved = لم يُحفظ بعد.
reminder-saved = تم الحفظ.
reminder-saved-next = تم الحفظ. التذكير التالي: { $when }.
reminder-saved-off = تم الحفظ، لكن التذكير أُوقف من جهاز آخر.
reminder-off = التذكير متوقف.
reminder-next = التذكير التالي: { $when }.
reminder-nowhere = لا يصل إلى أي جهاز حاليًّا.
reminder-here = يصل إلى هذا الجهاز.
reminder-not-here = لا يصل إلى هذا الجهاز.
reminder-add-here = ذكّرني هنا
reminder-stop-here = إيقافه على هذا الجهاز
reminder-unavailable = تعذّر تحميل تذكيرك.
reminder-stale = تعذّر التحقق من تذكيرك، فقد لا يكون هذا محدَّثًا.
reminder-dismissed = التذكير يحتاج إلى إذنك. حاول مجددًا واختر «سماح».
reminder-failed = تعذّر على هذا المتصفح إعداد الإشعارات. قد يكون السبب نافذة خاصة أو إعدادًا متوقفًا.
reminder-obstacle-denied = الإشعارات محظورة لهذا الموقع. اسمح بها من إعدادات الموقع في متصفحك، ثم عد.
reminder-obstacle-homeScreen = على iPhone وiPad، يلزم وجود اللعبة على الشاشة الرئيسية. انقر «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وافتحها من هناك.
reminder-obstacle-framed = لا تسمح المتصفحات بالإشعارات داخل صفحة أخرى أو تطبيق. افتح اللعبة في علامة تبويب مستقلة لتفعيلها.
reminder-obstacle-insecure = التذكيرات تتطلب أن يستخدم هذا الموقع HTTPS.
reminder-obstacle-unsupported = هذا المتصفح لا يعرض التذكيرات.

## The dashboard

home-ready-action = العب
home-playing-lead = إنها كما تركتها.
home-playing-action = تابع
home-done-action = عرض النتيجة
home-yesterday = ما زال بإمكانك إكمال لوحة الأمس.
home-other-day = ما زال بإمكانك إكمال لوحة { $date }.
home-menu = المزيد
home-about-stats = السلاسل والأوقات
home-about-practice = بلا ساعة، بلا حدود
home-about-settings = التذكير والحساب
home-stale = لا يوجد اتصال بالخادم. هذا تقدّمك كما يعرفه هذا الجهاز.
home-offline-why = هذه الصفحة تحتاج إلى اتصال. ستُفتح حين يعود.
home-store_down-why = يتعذّر على الخادم الرد الآن. لم يضع شيء.

## Stats

stats-title = الإحصاءات
stats-practice-title = إحصاءات التدريب
stats-practice-lead = تُحتسب محاولتك الأولى في كل لغز.
stats-kinds = نوع الإحصاءات
stats-daily = اليومي
stats-streak = { -streak }
stats-streak-best = أطول { -streak }
stats-streak-meaning = أيام حلّ متتالية
stats-streak-first = أي حلّ يضيء المصباح الأول.
stats-streak-count =
    { $count ->
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
stats-perfects = السلسلة المثالية
stats-perfects-best = أطول سلسلة مثالية
stats-perfects-meaning = حلول متتالية بثلاث نجوم
stats-perfects-first = حُلّ بلا تلميح ولا تعديل.
stats-perfects-count =
    { $count ->
        [few] { $count } مرات
       *[other] { $count } مرة
    }
stats-best = الأفضل: { $count }
stats-bests = أفضل الأوقات
stats-out-of = { $part } من { $whole }
stats-days-5x5 = الاثنين والثلاثاء
stats-days-6x6 = من الأربعاء إلى الجمعة
stats-days-7x7 = السبت والأحد
stats-all-daily = كل اللوحات
stats-all-practice = كل المجموعات
stats-solved = المحلولة
stats-perfect = المثالية
stats-average = متوسط الوقت
stats-reworks = التعديلات
stats-hints = التلميحات
stats-ahead = لم تُلعب بعد
stats-empty-daily = البداية لوحة واحدة
stats-empty-daily-why = ستتجمع أوقاتك ونجومك هنا.
stats-empty-daily-action = العب لوحة اليوم
stats-empty-practice = البداية لغز واحد
stats-empty-practice-why = ستُحتسب هنا محاولتك الأولى في كل لغز.
stats-empty-practice-action = اختر لغزًا
stats-recent = آخر الأوقات
stats-plot = آخر أوقاتك، وعددها { $count }، بين { $quickest } و{ $slowest }. أحدثها { $latest }.
stats-time-on = { $day }: { $time }
stats-latest = الأحدث: { $time }
stats-size = { $size }×{ $size }
stats-table = عرض في جدول
stats-column-day = اليوم
stats-column-board = اللوحة
stats-column-time = الوقت
stats-column-stars = النجوم

## Practice

practice-lead = بلا ساعة. النجوم تحفظ أفضل محاولاتك.
practice-progress = المحلول { $solved } من { $total }
practice-puzzles =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
practice-up-next = التالي
practice-all-perfect = كلها مثالية
practice-unsolved = لم يُحلّ بعد
practice-started = قيد اللعب
practice-too-wide = أعرض من هذه الشاشة
practice-not-yet-perfect = أول لغز لم يصبح مثاليًّا: { $title }
practice-replay = العب مجددًا
practice-next = اللغز التالي
practice-rate = ما مدى صعوبته؟
practice-rating =
    { $rating ->
        [1] { $rating } من 5، سهل
        [5] { $rating } من 5، صعب
       *[other] { $rating } من 5
    }
practice-easy = سهل
practice-hard = صعب
practice-rated = شكرًا لك.
practice-not-rated = تعذّر الحفظ. حاول مجددًا.

## Sharing. The player speaks here, to a friend.

share-share = مشاركة
share-ranked = أسرع من { $percentile }٪ من لاعبي اليوم
share-first = من أوائل لاعبي اليوم
share-ranked-then = أسرع من { $percentile }٪ من لاعبي ذلك اليوم
share-first-then = من أوائل لاعبي ذلك اليوم
share-message = لغز { $name }، { $date }: رسمتُ المسار في { $time }.
share-ranked-message = لغز { $name }، { $date }: رسمتُ المسار في { $time }. { $rank }.
share-copied = تم نسخ الرابط!
share-copy-by-hand = انسخ هذا لتشاركه.
share-text = نص المشاركة
share-save = حفظ الصورة

## The theme picker

theme-free = متاحة دائمًا
theme-earned =
    { $days ->
        [few] نلتها بسلسلة { $days } أيام
        [many] نلتها بسلسلة { $days } يومًا
       *[other] نلتها بسلسلة { $days } يوم
    }
theme-needs =
    { $days ->
        [few] تتطلب سلسلة { $days } أيام
        [many] تتطلب سلسلة { $days } يومًا
       *[other] تتطلب سلسلة { $days } يوم
    }
theme-unavailable = غير متاحة الآن
theme-not-saved = تعذّر حفظ السمة. حاول مجددًا عند توفر الاتصال.
theme-scheme = فاتح أو داكن
theme-scheme-auto = تلقائي
theme-scheme-light = فاتح
theme-scheme-dark = داكن

## The tile on a host's page

embed-playing = لوحتك بانتظارك
embed-about = لوحة واحدة. نحو دقيقتين.
embed-also-open = ما زالت لوحة سابقة متاحة
embed-failed = تعذّر فتح اللعبة. حاول مجددًا.
embed-signed-out = لم تسجّل الدخول. سجّل الدخول لتلعب.
embed-blocked = اسمح بالنوافذ المنبثقة لهذا الموقع لفتح اللعبة.

## What the server words. $name is the game's.

server-push = لغز { $name } لليوم جاهز — دقيقتان لرسم المسار.
server-description = لغز أنابيب يومي. دقيقتان لرسم المسار.
server-no-script = تحتاج لعبة { $name } إلى JavaScript.
server-too-old = هذا المتصفح أقدم من أن يشغّل { $name }، فحدّثه أو استخدم متصفحًا آخر.

## The built-in practice catalog, by its IDs

catalog-track-techniques = الأساليب الأربعة
catalog-title-start-at-the-walls = ابدأ من الجدران
catalog-lesson-start-at-the-walls = لا يتجه أنبوب نحو جدار، لذا كثيرًا ما يكون لقطعة الحافة وضع واحد فقط.
catalog-title-follow-the-neighbours = اتبع الجيران
catalog-lesson-follow-the-neighbours = القطعة الصحيحة تدلّك على التالية: أنبوبها لا بد أن يوصل، وجهتها الفارغة تبقى فارغة.
catalog-title-dead-ends-never-meet = النهايات لا تلتقي
catalog-lesson-dead-ends-never-meet = لا تتواجه نهايتان مسدودتان أبدًا، وإلا انعزلتا عن البقية.
catalog-title-a-crowd-of-dead-ends = زحام النهايات
catalog-lesson-a-crowd-of-dead-ends = حيث تتزاحم النهايات المسدودة، استبعد كل جهة تواجه إحداها وانظر ما يبقى.
catalog-title-never-close-a-loop = لا تُغلق حلقة
catalog-lesson-never-close-a-loop = الشبكة المكتملة بلا حلقات. كل وصلة تُغلق حلقة خاطئة.
catalog-title-the-loop-not-taken = حلقة لم تكتمل
catalog-lesson-the-loop-not-taken = إذا اتصلت جارتان بطريق طويل، فلا يمكن أن تتصلا مباشرة أيضًا.
catalog-title-leave-no-island = لا تترك جزيرة
catalog-lesson-leave-no-island = كل وضع يعزل مجموعة قطع عن البقية خاطئ.
catalog-title-keep-a-way-out = أبقِ مخرجًا
catalog-lesson-keep-a-way-out = كل مجموعة قطع تحتاج إلى مخرج. إن بقي واحد فقط فلا بد من استخدامه.
catalog-track-easy = سهل
catalog-title-garden-hose = خرطوم الحديقة
catalog-title-rain-barrel = برميل المطر
catalog-title-kitchen-tap = صنبور المطبخ
catalog-title-watering-can = مرشّة الماء
catalog-title-bird-bath = حوض العصافير
catalog-title-dewdrop = قطرة ندى
catalog-title-puddle-jump = قفزة البركة
catalog-title-drinking-fountain = سبيل الماء
catalog-title-slow-drip = قطرة قطرة
catalog-title-lily-pond = بركة الزنابق
catalog-title-downspout = المزراب
catalog-title-stepping-stones = أحجار العبور
catalog-title-village-pump = مضخة القرية
catalog-title-wishing-well = بئر الأمنيات
catalog-title-greenhouse = الدفيئة
catalog-title-spring-thaw = ذوبان الربيع
catalog-track-medium = متوسط
catalog-title-mill-race = قناة الطاحونة
catalog-title-boiler-room = غرفة المرجل
catalog-title-towpath = درب القناة
catalog-title-water-tower = برج الماء
catalog-title-oxbow = منعطف النهر
catalog-title-lock-keeper = حارس الهويس
catalog-title-eddy = دوّامة صغيرة
catalog-title-sluice-gate = بوابة السد
catalog-title-roundabout = الدوّار
catalog-title-rice-terrace = مدرّجات الأرز
catalog-title-root-system = الجذور
catalog-title-tributary = الرافد
catalog-title-aqueduct = القناطر
catalog-title-switchback = طريق متعرّج
catalog-title-tide-pool = بركة المدّ
catalog-title-canal-quarter = حيّ القنوات
catalog-track-hard = صعب
catalog-title-sandbar = الحاجز الرملي
catalog-title-causeway = المعبر
catalog-title-undertow = التيار الخفي
catalog-title-salt-marsh = السبخة
catalog-title-atoll = الجزيرة المرجانية
catalog-title-engine-room = غرفة المحركات
catalog-title-whirlpool = الدوّامة
catalog-title-catacombs = السراديب
catalog-title-mangrove = أشجار القرم
catalog-title-fjord = المضيق
catalog-title-floodplain = السهل الفيضي
catalog-title-refinery = المصفاة
catalog-title-watershed = مقسم المياه
catalog-title-archipelago = الأرخبيل
catalog-title-river-delta = دلتا النهر
catalog-title-the-waterworks = محطة المياه
catalog-track-experiments = تجارب
catalog-title-deep-chain = سلسلة عميقة
catalog-title-wide-cascade = شلال عريض
catalog-title-distant-reasons = أسباب بعيدة
catalog-title-the-long-way-round = الطريق الطويل
catalog-title-open-doors = أبواب مفتوحة
catalog-title-loop-after-loop = حلقة بعد حلقة
