"""What generated apps are about. Each text is a pair: English, then Chinese."""

from dataclasses import dataclass

from mobileviews.simulator.spec.app import Motif


@dataclass(frozen=True)
class Topic:
    slug: str
    name: tuple[str, str]
    hue: int
    motif: Motif
    blurb: tuple[str, str]
    items: tuple[tuple[str, str], ...]


TOPICS = (
    Topic(
        "recipes",
        ("Recipes", "家常菜谱"),
        16,
        "plates",
        (
            "A weeknight favourite that needs one pan, half an hour and what is already in the cupboard.",
            "一口锅，半小时，用家里现成的食材就能做好的家常美味。",
        ),
        (
            ("Tomato and basil soup", "番茄炒蛋"),
            ("Lemon risotto", "麻婆豆腐"),
            ("Green curry", "宫保鸡丁"),
            ("Summer salad", "清蒸鲈鱼"),
            ("Mushroom ramen", "红烧牛肉面"),
            ("Shakshuka", "扬州炒饭"),
            ("Pumpkin gnocchi", "南瓜小米粥"),
            ("Berry porridge", "鲜肉馄饨"),
            ("Falafel bowl", "凉拌黄瓜"),
            ("Miso aubergine", "鱼香茄子"),
        ),
    ),
    Topic(
        "travel",
        ("Wander", "山水旅行"),
        172,
        "hills",
        (
            "Quiet paths, wide views and a good place for lunch. Best in spring and autumn, early in the day.",
            "山路清幽，视野开阔，沿途有不少特色小店。春秋两季最美，建议清晨出发。",
        ),
        (
            ("Lakeside loop", "西湖漫步"),
            ("Sunrise ridge", "黄山日出"),
            ("River gorge", "桂林山水"),
            ("Old town walk", "丽江古城"),
            ("Pine valley", "九寨沟秋色"),
            ("Coastal path", "厦门海岸"),
            ("High meadows", "川西草原"),
            ("Desert dunes", "敦煌沙丘"),
            ("Terraced hills", "元阳梯田"),
            ("Glacier view", "长白山天池"),
        ),
    ),
    Topic(
        "shop",
        ("Homeware", "好物商城"),
        262,
        "shapes",
        (
            "Made in small batches from natural materials, with a pattern that suits any room.",
            "天然材料，小批量制作，简洁的图案适合每一个房间。",
        ),
        (
            ("Woven cushion", "编织靠垫"),
            ("Ceramic tiles", "手绘瓷砖"),
            ("Wool blanket", "羊毛盖毯"),
            ("Linen tablecloth", "亚麻桌布"),
            ("Cotton rug", "纯棉地毯"),
            ("Framed print", "装饰挂画"),
            ("Cork coasters", "软木杯垫"),
            ("Canvas bag", "帆布袋"),
            ("Paper lampshade", "纸艺灯罩"),
            ("Pocket notebook", "口袋笔记本"),
        ),
    ),
    Topic(
        "music",
        ("Records", "轻听音乐"),
        330,
        "shapes",
        (
            "Twelve unhurried tracks, recorded live in one room over a weekend.",
            "十二首舒缓的曲子，用一个周末现场录制完成。",
        ),
        (
            ("Morning piano", "清晨钢琴"),
            ("Night drive", "夜色公路"),
            ("Rainy day jazz", "雨天爵士"),
            ("Deep focus", "专注时刻"),
            ("Folk stories", "民谣故事"),
            ("City lights", "城市灯火"),
            ("String quartets", "弦乐四重奏"),
            ("Running beats", "跑步节拍"),
            ("Slow Sunday", "慢慢周末"),
            ("Film themes", "电影原声"),
        ),
    ),
    Topic(
        "books",
        ("Bookshelf", "每日阅读"),
        215,
        "hills",
        (
            "A short novel about leaving home, and about what is still there on coming back.",
            "一部关于离开与归来的小说，篇幅不长，余味悠长。",
        ),
        (
            ("The far shore", "远方的海岸"),
            ("A year of clouds", "云的一年"),
            ("Northern letters", "北方来信"),
            ("The last orchard", "最后的果园"),
            ("Small islands", "小岛纪事"),
            ("Winter light", "冬日微光"),
            ("Maps of nowhere", "无名地图"),
            ("The long valley", "长长的山谷"),
            ("After the rain", "雨后"),
            ("Field notes", "田野笔记"),
        ),
    ),
)
