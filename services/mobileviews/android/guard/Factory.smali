# Takes the place of the class of this name in u2.jar, by coming first on the CLASSPATH.
.class public Lfi/iki/elonen/NanoHTTPD$DefaultServerSocketFactory;
.super Ljava/lang/Object;
.implements Lfi/iki/elonen/NanoHTTPD$ServerSocketFactory;

.method public constructor <init>()V
    .registers 1
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public create()Ljava/net/ServerSocket;
    .registers 2
    new-instance v0, Lio/mobileviews/GuardedSocket;
    invoke-direct {v0}, Lio/mobileviews/GuardedSocket;-><init>()V
    return-object v0
.end method
