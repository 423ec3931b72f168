; What the screen, printer and keyboard share: control codes, the screen's shape and the classes of keys.

PRINTER_ON      = 2
PRINTER_OFF     = 3
SCREEN_ON       = 6
CLEAR_SCREEN    = 12
PAGING_OFF      = 15
SCREEN_OFF      = 21

COLUMNS         = 32
ROWS            = 16

; Indices into class_starts.
CLASS_DELETE_CODE = 10          ; the last of the control codes
CLASS_FIRST_KEY   = 11
CLASS_LOCK_KEY    = 13
CLASS_CURSOR_KEYS = 14
CLASS_COPY_KEY    = 16
CLASS_LETTER_KEYS = 22
CLASS_LAST_KEY    = 23
