# A server socket that listens on loopback only, and admits a connection only if it opens with the token.
.class public Lio/mobileviews/GuardedSocket;
.super Ljava/net/ServerSocket;

.field private final token:[B

# With MOBILEVIEWS_TOKEN unset this throws, and the server does not start.
.method public constructor <init>()V
    .registers 2
    invoke-direct {p0}, Ljava/net/ServerSocket;-><init>()V
    const-string v0, "MOBILEVIEWS_TOKEN"
    invoke-static {v0}, Ljava/lang/System;->getenv(Ljava/lang/String;)Ljava/lang/String;
    move-result-object v0
    invoke-virtual {v0}, Ljava/lang/String;->getBytes()[B
    move-result-object v0
    iput-object v0, p0, Lio/mobileviews/GuardedSocket;->token:[B
    return-void
.end method

# Keeps the port that was asked for, and replaces the address.
.method public bind(Ljava/net/SocketAddress;I)V
    .registers 6
    check-cast p1, Ljava/net/InetSocketAddress;
    invoke-virtual {p1}, Ljava/net/InetSocketAddress;->getPort()I
    move-result v2
    const-string v1, "127.0.0.1"
    new-instance v0, Ljava/net/InetSocketAddress;
    invoke-direct {v0, v1, v2}, Ljava/net/InetSocketAddress;-><init>(Ljava/lang/String;I)V
    invoke-super {p0, v0, p2}, Ljava/net/ServerSocket;->bind(Ljava/net/SocketAddress;I)V
    return-void
.end method

.method public accept()Ljava/net/Socket;
    .registers 3
    :next
    invoke-super {p0}, Ljava/net/ServerSocket;->accept()Ljava/net/Socket;
    move-result-object v0
    invoke-direct {p0, v0}, Lio/mobileviews/GuardedSocket;->opensWithToken(Ljava/net/Socket;)Z
    move-result v1
    if-nez v1, :admitted
    invoke-virtual {v0}, Ljava/net/Socket;->close()V
    goto :next
    :admitted
    return-object v0
.end method

# Consumes the token, so that the server sees plain HTTP. A caller silent for two seconds is dropped.
.method private opensWithToken(Ljava/net/Socket;)Z
    .registers 6
    iget-object v0, p0, Lio/mobileviews/GuardedSocket;->token:[B
    array-length v1, v0
    new-array v1, v1, [B
    :read
    const/16 v2, 2000
    invoke-virtual {p1, v2}, Ljava/net/Socket;->setSoTimeout(I)V
    # The server writes a reply's head and body apart. On a kept connection, Nagle's rule would hold the body for 40 ms.
    const/4 v2, 1
    invoke-virtual {p1, v2}, Ljava/net/Socket;->setTcpNoDelay(Z)V
    invoke-virtual {p1}, Ljava/net/Socket;->getInputStream()Ljava/io/InputStream;
    move-result-object v2
    new-instance v3, Ljava/io/DataInputStream;
    invoke-direct {v3, v2}, Ljava/io/DataInputStream;-><init>(Ljava/io/InputStream;)V
    invoke-virtual {v3, v1}, Ljava/io/DataInputStream;->readFully([B)V
    :compare
    .catch Ljava/io/IOException; {:read .. :compare} :refuse
    invoke-static {v0, v1}, Ljava/security/MessageDigest;->isEqual([B[B)Z
    move-result v0
    return v0
    :refuse
    const/4 v0, 0
    return v0
.end method
