; What the game's files share.

        .include "atom.inc"

; The screen is the game's only map, so these bytes say both what a cell looks like and what it is.
EMPTY           = $20
APPLE           = $2A           ; *
HEAD            = $8F           ; an inverse O
BODY            = $7F           ; a yellow block
WALL            = $FF           ; a red block

; A direction is the distance, in the screen's memory, to the next cell.
LEFT            = <-1
RIGHT           = 1
UP              = <-COLUMNS
DOWN            = COLUMNS

; The pitches that `beep` takes.
HIGH_NOTE       = 110           ; 882 Hz
LOW_NOTE        = 254           ; 389 Hz

        .globalzp cell, heading, last_heading, growth, score, seed
        .global draw_board, show_message, add_point, welcome, playing, game_over, you_win
        .global new_snake, move_snake
        .global place_apple, random
        .global steer, test_escape, test_start
        .global beep
