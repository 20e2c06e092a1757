"""The phone's side of adb: the wire protocol and the services behind it."""
