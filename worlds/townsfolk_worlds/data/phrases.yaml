# Every built-in activity, in Chinese | Japanese | Spanish | French | German. A model wrote the translations.
# Most small steps have only Chinese. In the other languages, a step is shown as the activity that it is part of.

sleeping: 睡觉 | 寝ている | durmiendo | en train de dormir | am Schlafen
getting up: 起床 | 起きている | levantándose | en train de se lever | am Aufstehen
getting ready for bed: 准备睡觉 | 寝る支度をしている | preparándose para dormir | en train de se coucher | auf dem Weg ins Bett
having breakfast: 吃早饭 | 朝食をとっている | desayunando | en train de prendre le petit-déjeuner | beim Frühstück
having lunch: 吃午饭 | 昼食をとっている | almorzando | en train de déjeuner | beim Mittagessen
having dinner: 吃晚饭 | 夕食をとっている | cenando | en train de dîner | beim Abendessen
leaving town: 离开小镇 | 町を出るところ | saliendo del pueblo | en train de quitter la ville | auf dem Weg aus der Stadt
taking a break: 休息一会儿 | 休憩している | descansando | en pause | am Ausruhen
spending time at home: 待在家里 | 家で過ごしている | pasando el rato en casa | à la maison | zu Hause
"working at {place}": "在{place}工作 | {place}で働いている | trabajando en {place} | au travail ({place}) | bei der Arbeit ({place})"
"waiting for the {place}": "等着用{place} | {place}が空くのを待っている | esperando turno ({place}) | en train d'attendre ({place}) | am Warten ({place})"
"talking with {people}": "和{people}聊天 | {people}と話している | hablando con {people} | en train de parler avec {people} | im Gespräch mit {people}"
"{person}'s house": "{person}的家 | {person}の家 | Casa de {person} | Maison de {person} | Haus von {person}"
"{person} and I live under one roof.": "{person}和我住在一起。 | {person}とは同じ家に住んでいる。 | {person} y yo vivimos bajo el mismo techo. | {person} et moi vivons sous le même toit. | {person} und ich wohnen unter einem Dach."

serving at the pharmacy counter: 在药店柜台接待顾客 | 薬局で接客している | atendiendo la farmacia | au comptoir de la pharmacie | am Apothekentresen
serving at the cafe counter: 在咖啡馆柜台接待顾客 | カフェで接客している | atendiendo la cafetería | au comptoir du café | an der Cafétheke
tending the bar: 照看吧台 | バーで接客している | atendiendo la barra | en train de servir au bar | hinter der Bar
minding the shop: 看店 | 店番をしている | atendiendo la tienda | en train de tenir la boutique | im Laden
teaching a class: 教课 | 授業をしている | dando clase | en train de faire cours | am Unterrichten
looking after the library: 照看图书馆 | 図書館の番をしている | atendiendo la biblioteca | en train de tenir la bibliothèque | im Bibliotheksdienst
attending a class: 上课 | 授業を受けている | asistiendo a clase | en cours | im Unterricht
practicing the guitar: 练吉他 | ギターを練習している | practicando la guitarra | en train de travailler la guitare | am Gitarreüben
playing the harp: 弹竖琴 | ハープを弾いている | tocando el arpa | en train de jouer de la harpe | am Harfespielen
composing music: 作曲 | 作曲している | componiendo música | en train de composer | am Komponieren
painting: 画画 | 絵を描いている | pintando | en train de peindre | am Malen
editing photos: 修照片 | 写真を編集している | editando fotos | en train de retoucher des photos | am Fotobearbeiten
working on an animation: 做动画 | アニメを作っている | haciendo una animación | en train d'animer un film | am Animieren
rehearsing: 排练 | 稽古をしている | ensayando | en train de répéter | am Proben
writing poems: 写诗 | 詩を書いている | escribiendo poemas | en train d'écrire des poèmes | am Dichten
writing code: 写代码 | プログラムを書いている | programando | en train de programmer | am Programmieren
working on a proof: 做证明 | 証明に取り組んでいる | trabajando en una demostración | en train de chercher une démonstration | an einem Beweis
doing paperwork for clients: 替客户处理文件 | 依頼人の書類を作っている | haciendo papeleo | en train de traiter des dossiers | am Papierkram
streaming games: 直播游戏 | ゲーム配信をしている | retransmitiendo una partida | en train de jouer en direct | am Streamen
studying: 学习 | 勉強している | estudiando | en train d'étudier | am Lernen
writing: 写作 | 執筆している | escribiendo | en train d'écrire | am Schreiben
doing the housework: 做家务 | 家事をしている | haciendo las tareas de casa | en train de faire le ménage | bei der Hausarbeit
going for a run: 跑步 | ランニングをしている | corriendo | en train de courir | am Joggen
working out: 锻炼 | 運動している | haciendo ejercicio | en train de s'entraîner | am Trainieren
gardening: 打理花园 | 庭仕事をしている | cuidando el jardín | en train de jardiner | am Gärtnern
having coffee: 喝咖啡 | コーヒーを飲んでいる | tomando un café | en train de prendre un café | beim Kaffee
having a drink: 喝一杯 | 一杯飲んでいる | tomando una copa | en train de prendre un verre | bei einem Glas
shopping for groceries: 买菜 | 食料品を買っている | haciendo la compra | en train de faire les courses | beim Einkaufen
shopping for supplies: 买日用品 | 日用品を買っている | comprando suministros | en train d'acheter des fournitures | bei Besorgungen
taking a walk: 散步 | 散歩している | paseando | en train de se promener | am Spazieren
reading at the library: 在图书馆看书 | 図書館で本を読んでいる | leyendo en la biblioteca | en train de lire à la bibliothèque | am Lesen in der Bibliothek
playing pool: 打台球 | ビリヤードをしている | jugando al billar | en train de jouer au billard | am Billardspielen
playing video games: 玩电子游戏 | ゲームをしている | jugando a videojuegos | en train de jouer aux jeux vidéo | am Videospielen
reading: 看书 | 本を読んでいる | leyendo | en train de lire | am Lesen
relaxing at home: 在家放松 | 家でくつろいでいる | descansando en casa | en train de se détendre | am Entspannen
tidying up: 收拾屋子 | 片付けをしている | ordenando | en train de ranger | am Aufräumen

waking up: 醒来
taking a shower: 洗澡
brushing teeth: 刷牙
getting dressed: 穿衣服
changing for the night: 换睡衣
winding down in bed: 躺在床上放松
resting: 休息
humming a tune: 哼小曲
daydreaming: 发呆
getting out the ingredients: 拿出食材
putting a cold breakfast together: 准备简单的早饭
putting a cold lunch together: 准备简单的午饭
putting a cold dinner together: 准备简单的晚饭
making breakfast: 做早饭
fixing lunch: 做午饭
cooking dinner: 做晚饭
eating breakfast: 吃早饭
eating lunch: 吃午饭
eating dinner: 吃晚饭
eating a quick breakfast: 匆匆吃早饭
eating a quick lunch: 匆匆吃午饭
eating a quick dinner: 匆匆吃晚饭
ordering breakfast: 点早饭
ordering lunch: 点午饭
ordering dinner: 点晚饭
unpacking breakfast: 拿出早饭
unpacking lunch: 拿出午饭
unpacking dinner: 拿出晚饭
drinking a cup of tea: 喝茶
washing the dishes: 洗碗
lingering over a coffee: 慢慢喝咖啡
finishing a drink: 喝完杯中酒
checking the prescription list: 核对处方单
filling a prescription: 按方配药
counting out pills: 数药片
labeling medicine bottles: 给药瓶贴标签
restocking medicine: 补充药品
ordering from the supplier: 向供应商订货
setting out the cups: 摆杯子
brewing coffee: 煮咖啡
taking orders at the counter: 在柜台接单
steaming milk for a latte: 打奶泡
baking pastries: 烤点心
making sandwiches: 做三明治
wiping down the counter: 擦柜台
setting out the glasses: 摆酒杯
pouring pints: 倒啤酒
mixing a cocktail: 调鸡尾酒
polishing glasses: 擦酒杯
cooking bar food: 做下酒菜
restocking the bottles: 补充酒水
wiping down the bar: 擦吧台
counting the cash in the till: 清点现金
serving at the counter: 在柜台招呼顾客
restocking the shelves: 给货架补货
checking a delivery: 验货
updating the price tags: 更换价签
going over the accounts: 查账
laying out lecture notes: 摊开讲义
lecturing: 讲课
writing on the blackboard: 写板书
leading a discussion: 组织讨论
answering the students' questions: 回答学生的问题
sorting the returned books: 整理还来的书
shelving books: 把书上架
updating the catalog: 更新书目
mending a worn book: 修补旧书
finding a seat for class: 找座位
listening to the lecture: 听课
taking notes: 记笔记
joining the class discussion: 参加课堂讨论
working through an exercise: 做练习
tuning the guitar: 给吉他调音
practicing chords: 练和弦
learning a new song: 学新歌
strumming a favorite tune: 弹喜欢的曲子
tuning the harp: 给竖琴调音
practicing scales on the harp: 在竖琴上练音阶
playing a slow melody: 弹一支慢曲
humming through the melody: 哼旋律
trying out a melody: 试弹旋律
writing down a few bars: 记下几个小节
reworking the harmony of a song: 修改和声
laying out paints and brushes: 摆好颜料和画笔
sketching an outline: 勾轮廓
mixing colors: 调色
painting the background: 画背景
painting fine details: 画细节
looking the picture over: 端详画作
loading photos from the camera: 导入照片
picking the best photos: 挑照片
retouching a photo: 修一张照片
adjusting the light in a photo: 调整照片的光线
ordering the photos into a series: 把照片编成一组
opening the animation files: 打开动画文件
drawing key frames: 画关键帧
animating a scene: 制作一个场景
storyboarding the next scene: 画下一场的分镜
reviewing the playback: 看回放
warming up for rehearsal: 排练前热身
rehearsing lines: 练台词
writing new jokes: 写新段子
filming a trial scene: 试拍一场戏
rereading the last poem: 重读上一首诗
drafting a verse: 起草诗句
searching for the right word: 推敲用词
reading a verse aloud: 朗读诗句
crossing out a weak verse: 划掉不好的诗句
opening the laptop: 打开电脑
debugging: 调试程序
testing the app: 测试应用
reading documentation: 看文档
going over yesterday's equations: 回顾昨天的算式
working through equations: 推导方程
checking a proof: 检查证明
pondering a stubborn problem: 琢磨难题
writing up a result: 整理结果
sorting the day's paperwork: 整理当天的文件
reviewing a client's file: 审阅客户的材料
filling in forms: 填表
calling a client: 给客户打电话
answering emails: 回邮件
setting up the stream: 准备直播
playing a game on stream: 直播打游戏
answering viewers' messages: 回复观众留言
taking on a hard level of the game: 挑战难关
laying out books and notes: 摊开书和笔记
reading a chapter: 读一章书
looking up a reference: 查资料
going over the hard parts: 复习难点
writing a summary: 写总结
rereading the last page: 重读上一页
writing a new page: 写新的一页
editing a paragraph: 修改段落
outlining what comes next: 构思下文
thinking over a passage: 琢磨一段文字
making a list of chores: 列家务清单
dusting the shelves: 给架子掸灰
sweeping the floor: 扫地
folding the laundry: 叠衣服
scrubbing the sink: 刷水槽
stretching: 拉伸
jogging: 慢跑
doing sprints: 练冲刺
walking to cool down: 走一走放松
lifting weights: 举重
doing push-ups: 做俯卧撑
resting between sets: 组间休息
looking over the plants: 查看花草
watering the plants: 浇花
pulling weeds: 拔草
pruning: 修剪枝叶
planting seedlings: 栽苗
ordering a coffee: 点咖啡
sipping coffee: 品咖啡
reading the newspaper: 看报纸
nibbling a pastry: 吃点心
watching people come and go: 看人来人往
ordering a drink: 点酒
sipping a drink: 小口喝酒
snacking on peanuts: 吃花生
listening to the talk at the bar: 听吧台边的闲聊
relaxing over a drink: 喝着酒放松
checking the shopping list: 看购物清单
picking out vegetables: 挑蔬菜
looking for toothpaste: 找牙膏
paying for the groceries: 付菜钱
browsing the shelves: 逛货架
comparing prices: 比价
paying for supplies: 结账
strolling along the path: 沿着小路溜达
looking at the flowers: 赏花
resting in the fresh air: 在户外歇脚
watching the birds: 看鸟
looking for a book: 找书
leafing through a magazine: 翻杂志
reading another chapter: 再读一章
racking the pool balls: 摆台球
playing a game of pool: 打一局台球
practicing pool shots: 练击球
picking a game: 挑游戏
playing a video game: 打游戏
retrying a hard level of the game: 重打难关
settling down with a book: 坐下来看书
getting comfortable: 舒服地坐下
listening to music: 听音乐
doing a crossword: 做填字游戏
answering messages: 回消息
picking up stray things: 收拾杂物
