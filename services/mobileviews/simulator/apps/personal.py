"""A generated app's account, settings and help pages."""

from mobileviews.simulator.apps.script import Script
from mobileviews.simulator.spec.app import Page
from mobileviews.simulator.spec.effects import Back, Leave, Risky, SignIn
from mobileviews.simulator.spec.widgets import Button, Field, Picture, Row, Switch, Text, Widget

USERNAME, PASSWORD = "demo@example.org", "demo1234"

# Long enough to fill three screens. Each switch is a title and a detail, in English and then in Chinese.
_PREFERENCES = {
    ("Display", "显示"): (
        ("Large text", "Easier to read", "大号字体", "阅读更轻松"),
        ("Compact lists", "More rows on each screen", "紧凑列表", "每屏显示更多内容"),
        ("Show ratings", "Beside each title", "显示评分", "位于标题下方"),
        ("Reduce motion", "Fewer animations", "减少动效", "页面切换更简洁"),
        ("Keep screen on", "While a page is open", "屏幕常亮", "浏览详情时生效"),
    ),
    ("Data and storage", "数据与存储"): (
        ("Data saver", "Smaller pictures on mobile data", "省流模式", "移动网络下使用小图"),
        ("Offline copies", "For saved items", "离线内容", "适用于已收藏的内容"),
        ("Background refresh", "Once an hour", "后台刷新", "每小时一次"),
        ("Preload pictures", "On Wi-Fi only", "预加载图片", "仅限无线网络"),
        ("Autoplay", "Previews start by themselves", "自动播放", "自动开始预览"),
    ),
    ("Privacy", "隐私"): (
        ("Search history", "Kept on this device", "搜索历史", "仅保存在本机"),
        ("Suggestions", "Based on what you open", "个性化推荐", "根据浏览记录推荐"),
        ("Usage statistics", "Anonymous", "使用统计", "匿名收集"),
        ("Private profile", "Hidden from other people", "私密主页", "对其他人不可见"),
    ),
    ("Sound", "声音"): (
        ("Sound effects", "For taps and swipes", "音效", "点击和滑动时播放"),
        ("Vibration", "On a long press", "振动", "长按时振动"),
        ("Quiet hours", "22:00 to 07:00", "免打扰", "22:00 至 07:00"),
    ),
}


def login_page(script: Script) -> Page:
    say, sign_in = script.say, SignIn((USERNAME, PASSWORD), then="home")
    content: list[Widget] = [
        Picture(200),
        Field(say("Email", "邮箱"), id="username"),
        Field(say("Password", "密码"), sign_in, password=True, id="password"),
        Button(say("Sign in", "登录"), sign_in, id="sign_in"),
        Button(say("Forgot password?", "忘记密码？"), Leave("https://example.org/reset"), style="flat", id="forgot"),
    ]
    return Page(
        "login", content, title=say(f"Welcome to {script.name}", f"欢迎使用{script.name}"), activity=".LoginActivity"
    )


def profile_pages(script: Script) -> list[Page]:
    say = script.say
    edit, account, wallet = say("Edit profile", "编辑资料"), say("Account", "账号管理"), say("Wallet", "钱包")
    profile: list[Widget] = [
        Picture(240),
        Text(say("Your space", "个人中心"), style="headline"),
        Row(edit, "edit", detail=say("Name and city", "昵称和城市"), icon="edit"),
        Row(account, "account", detail=say("Security and access", "安全与权限"), icon="person"),
        Row(wallet, "wallet", detail=say("Points and coupons", "积分和优惠券"), icon="card"),
        Row(
            say("Settings", "设置"),
            "settings",
            detail=say("Display, data, privacy", "显示、数据、隐私"),
            icon="sliders",
        ),
    ]
    form: list[Widget] = [
        Field(say("Display name", "昵称"), id="display_name"),
        Field(say("City", "城市"), id="city"),
        Switch(say("Show my city", "显示所在城市"), on=True),
        Button(say("Save", "保存"), Back(), id="save"),
    ]
    security: list[Widget] = [
        Switch(say("Unlock with fingerprint", "指纹解锁")),
        Row(say("Log out", "退出登录"), Risky("log out"), icon="exit"),
        Button(say("Delete account", "注销账号"), Risky("delete account"), style="tonal", id="delete_account"),
    ]
    points = [Text(say("1,250 points", "1,250 积分"), style="headline"), Text(say("No coupons yet", "暂无优惠券"))]
    return [
        Page("profile", profile, title=say("Profile", "我的")),
        Page("edit", form, title=edit),
        Page("account", security, title=account),
        Page("wallet", points, title=wallet, secure=True),
    ]


def settings_pages(script: Script) -> list[Page]:
    say = script.say
    notifications, about, licences = (
        say("Notifications", "通知"),
        say("About", "关于"),
        say("Open source licences", "开源许可"),
    )
    settings: list[Widget] = [
        Row(notifications, "notifications", detail=say("Choose what you hear about", "选择接收的内容"))
    ]
    for section, switches in _PREFERENCES.items():
        settings.append(Text(say(*section), style="section"))
        for index, (title, detail, title_zh, detail_zh) in enumerate(switches):
            settings.append(Switch(say(title, title_zh), detail=say(detail, detail_zh), on=index % 2 == 1))
    settings += [
        Text(say("More", "更多"), style="section"),
        Row(about, "about", detail=say("Version and website", "版本与官网")),
        Row(licences, "licences", detail=say("Software this app is built on", "本应用使用的软件")),
    ]
    alerts = [Switch(say("Weekly picks", "每周精选"), on=True), Switch(say("New replies", "新的回复"))]
    credits_: list[Widget] = [
        Picture(),
        Text(script.name, style="headline"),
        Text(say("Something good for every day.", "每天发现一点美好。")),
        Row(say("Visit our website", "访问官网"), Leave(), icon="share"),
    ]
    support: list[Widget] = [
        Text(say("How can we help?", "需要什么帮助？"), style="headline"),
        Text(say("We answer on weekdays from nine to five.", "服务时间为工作日九点至十七点。")),
        Button(say("Call", "拨打电话"), Risky("call"), id="call"),
    ]
    notices = [Text("Noto Sans CJK", style="section"), Text("SIL Open Font License, Version 1.1")]
    return [
        Page("settings", settings, title=say("Settings", "设置")),
        Page("notifications", alerts, title=notifications),
        Page("about", credits_, title=about),
        Page("help", support, title=say("Help", "帮助")),
        Page("licences", notices, title=licences),
    ]
