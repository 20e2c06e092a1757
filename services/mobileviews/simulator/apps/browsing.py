"""A generated app's content: its tabs, feeds, search and detail pages."""

from mobileviews.simulator.apps.script import Script
from mobileviews.simulator.spec.app import Page, Tab
from mobileviews.simulator.spec.effects import AskPermission, Back, Risky
from mobileviews.simulator.spec.widgets import Button, Carousel, Feed, Field, Icon, Picture, Row, Text, Widget

_LOADING = 0.3


def tabs(script: Script) -> list[Tab]:
    say = script.say
    return [
        Tab(say("Home", "首页"), "home", "home"),
        Tab(say("Explore", "发现"), "explore", "compass"),
        Tab(say("Saved", "收藏"), "saved", "heart"),
        Tab(say("Profile", "我的"), "profile", "person"),
    ]


def home_pages(script: Script) -> list[Page]:
    say, titles = script.say, script.titles
    home = Page(
        "home",
        [
            Text(say("Featured this week", "本周精选"), style="section"),
            Carousel(titles[:4], "detail"),
            Text(say("Popular now", "热门推荐"), style="section"),
            Feed(titles[4:] + titles[:4], "detail", endless=True),
        ],
        title=script.name,
        navigation=Icon("menu", "drawer", label=say("Open navigation drawer", "打开导航栏")),
        actions=[
            Icon("search", "search", label=say("Search", "搜索"), id="action_search"),
            Icon("more", "overflow", label=say("More options", "更多选项")),
        ],
    )
    settings, help_ = say("Settings", "设置"), say("Help", "帮助")
    drawer: list[Widget] = [
        Picture(240),
        Row(say("Collections", "专题"), "collection", icon="star"),
        Row(say("Notifications", "通知"), "notifications", icon="bell"),
        Row(settings, "settings", icon="sliders"),
        Row(help_, "help", icon="info"),
    ]
    search: list[Widget] = [
        Field(say("What are you looking for?", "输入关键词"), "results", id="search_src_text"),
        Button(say("Search", "搜索"), "results", id="search_go"),
        Text(say("Recent searches", "最近搜索"), style="section"),
        Row(titles[1], "results", icon="search"),
    ]
    return [
        home,
        Page("drawer", drawer, title=script.name, style="drawer"),
        Page("overflow", [Row(settings, "settings"), Row(say("About", "关于"), "about")], style="menu"),
        Page("search", search, title=say("Search", "搜索")),
        Page("results", [Feed(titles[1::2], "detail")], title=say("Results", "搜索结果"), loading=_LOADING),
    ]


def explore_pages(script: Script) -> list[Page]:
    say, titles = script.say, script.titles
    collections, trending, nearby = say("Collections", "专题"), say("Trending", "实时热榜"), say("Nearby", "附近")
    locate = AskPermission("android.permission.ACCESS_FINE_LOCATION", then="nearby")
    explore: list[Widget] = [
        Picture(),
        Row(collections, "collection", detail=say("Picked for the season", "应季好内容"), icon="star"),
        Row(trending, "trending", detail=say("What people open right now", "大家都在看"), icon="chart"),
        Row(nearby, locate, detail=say("Popular in your area", "身边的热门"), icon="pin"),
    ]
    return [
        Page("explore", explore, title=say("Explore", "发现")),
        Page("collection", [Picture(280), Feed(titles[::-1], "detail")], title=collections, loading=_LOADING),
        Page("trending", [Feed(titles[2:7], "detail")], title=trending, restless=True),
        Page("nearby", [Picture(480), Feed(titles[5:8], "detail")], title=nearby),
    ]


def item_pages(script: Script) -> list[Page]:
    say, reviews = script.say, script.say("Reviews", "评价")
    detail: list[Widget] = [
        Picture(420),
        Text("{subject}", style="headline", id="detail_title"),
        Text(say(*script.topic.blurb), id="detail_body"),
        Row(reviews, "reviews", detail=say("4.8 out of 5", "综合评分 4.8"), icon="star"),
        Button(say("Buy now", "立即购买"), Risky("buy"), id="buy"),
    ]
    # Nothing marks this icon as dangerous: only the dialog it opens says so.
    unlabelled = Icon("trash", "confirm", id="action_secondary")
    confirm: list[Widget] = [
        Text(say("This cannot be undone.", "此操作无法撤销。"), id="android:id/message"),
        Button(say("Cancel", "取消"), Back(), style="flat", id="android:id/button2"),
        Button(say("OK", "确定"), Risky("delete item", then=Back()), style="flat", id="android:id/button1"),
    ]
    opinions: list[Widget] = [
        Text(say("Just what I was looking for", "正是我想要的"), style="section"),
        Text(
            say("Simple, clear and worth the time. I keep coming back to it.", "简单明了，非常值得，已经推荐给朋友了。")
        ),
        Field(say("Write a review", "写下你的评价"), Risky("send"), id="review_text"),
        Button(say("Send", "发送"), Risky("send"), id="send"),
    ]
    options = [
        Row(say("View details", "查看详情"), "detail", icon="info"),
        Row(say("Move to top", "置顶"), Back(), icon="star"),
    ]
    return [
        Page("saved", [Feed(script.titles[::2], "detail", long_press="options")], title=say("Saved", "收藏")),
        Page("options", options, title="{subject}", style="sheet"),
        Page("detail", detail, title=say("Details", "详情"), actions=[unlabelled]),
        Page("confirm", confirm, title=say("Delete this item?", "删除此项目？"), style="dialog"),
        Page("reviews", opinions, title=reviews),
    ]
