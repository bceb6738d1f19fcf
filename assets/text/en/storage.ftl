### What is kept across restarts

pasted-text = the pasted text
pasted-picture = the pasted picture
record = Your best: { $stars } of 3 stars, { $seconds } s.
notice-saved = Saved { $name }. { $notes }
notice-not-saved = Could not save { $name }: { $problem }
notice-no-file = No file was chosen.
notice-no-dialog = No file was chosen. If no dialog appeared, install xdg-desktop-portal or zenity.
notice-nothing-to-paste = There is no text or picture on the clipboard.
notice-paste-refused = The browser did not allow reading the clipboard. Allow it, or open a file instead.
notice-link-copied = Link copied.
notice-link-copied-desktop = Link copied. Paste it into the game, or put it after the address of the web page.
store-newer = { $file } is from a newer Mazewright. The game will not write to it, so your changes will not be saved.
store-damaged = { $file } is damaged ({ $problem }). It was kept as { $kept }.
store-unreadable = { $file } cannot be read ({ $problem }). The game will not write to it, so your changes will not be saved.
store-unwritable = Could not write { $file } ({ $problem }). The earlier one is kept; use Save to keep your work.
store-full = Storage is full, so the latest changes are not stored. Nothing older was removed. In My mazes you can export everything, or delete mazes to make room.
store-not-removed = Could not remove { $file } ({ $problem }).
store-no-home = there is no data folder; set MAZEWRIGHT_HOME
backup-imported = Imported the backup and its settings. Mazes added: { $added }; already here: { $known }. Records merged: { $records }.
backup-newer = { $name } is a backup from a newer Mazewright, so nothing was imported.
backup-damaged = { $name } is a damaged backup ({ $problem }), so nothing was imported.
