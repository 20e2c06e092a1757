"""Everything that talks to a device. `phone.Phone` is the way in."""
