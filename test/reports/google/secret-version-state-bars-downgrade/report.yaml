source: GoogleChrome/webstatus.dev#2809
cause: Provider 8.0 migrates the state of every secret version, so after a failed deployment the way back to 7 was closed.
to: google=8.0
firstTry: missed
item: Save a copy of state, because 7.x cannot read what 8.0 writes
