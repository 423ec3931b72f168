OSWRCH = $FFF4

.macro print character
        lda #character
        jsr OSWRCH
.endmacro

.macro print_twice character
        print character
        print character
.endmacro
