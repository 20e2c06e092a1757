require 'webrick'
require '/usr/share/redmine/config/environment'

Rails.logger.level = :error
no_delay = ->(socket) { socket.setsockopt(Socket::IPPROTO_TCP, Socket::TCP_NODELAY, 1) }
Rack::Handler::WEBrick.run(Rails.application, Host: '127.0.0.1', Port: ARGV[0], AccessLog: [], AcceptCallback: no_delay)
