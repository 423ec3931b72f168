; Raising an error.

        .include "atom.inc"

; raise_error: enters the BRK vector as a BRK would whose return address has the error number as its low byte.
;   In:       A = the error number
routine raise_error
        enter_brk_vector
