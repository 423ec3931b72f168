; What the files of integer BASIC share: names for its scratch, and the layout of its stacks.

        .include "atom.inc"
        .include "keywords.inc"

value           = basic_scratch         ; 4 bytes: a popped value or address; of a pair, the left
other           = basic_scratch + 4     ; 4 bytes: the right of a pair
line_ptr        = basic_scratch + 6     ; 2 bytes: the CR before a line, in a walk through the program
keyword_table   = basic_scratch         ; 2 bytes

field_width     = variable_byte0        ; the low byte of @
STANDARD_WIDTH  = 8

NAME_COUNT      = 27                    ; @, then A to Z
LABEL_COUNT     = 26

FOR_LIMIT       = 11
DO_LIMIT        = 11
GOSUB_LIMIT     = 14

; Each field has a row, indexed by the depth. A remembered place is the address before a statement.
for_limit       = control_stacks                        ; 4 rows, least significant first
for_step        = for_limit + 4 * FOR_LIMIT             ; 4 rows
for_variable    = for_step + 4 * FOR_LIMIT
for_place_low   = for_variable + FOR_LIMIT
for_place_high  = for_place_low + FOR_LIMIT

; GOSUB's places follow DO's in the same two rows.
place_low       = for_place_high + FOR_LIMIT
place_high      = place_low + DO_LIMIT + GOSUB_LIMIT
FIRST_GOSUB     = DO_LIMIT
        .assert place_high + DO_LIMIT + GOSUB_LIMIT = array_low, error, "the stacks must fill their space"

; The floating-point package: its first byte, and the addresses of its handlers.
FLOAT_FITTED        = $AA
extension_signature = $D000
statement_extension = $D002
operand_extension   = $D004

; shift_left BYTES, FIRST: shifts four bytes of page zero up a bit, with ASL or ROL for the lowest.
.macro shift_left bytes, first
        first bytes
        rol bytes+1
        rol bytes+2
        rol bytes+3
.endmacro

; for_each_byte OPERATION: value = value OPERATION other. Leaves X = 0, Z set, and the top byte in A.
.macro for_each_byte operation
        .local @byte
        ldx #<-4
@byte:  lda value+4,x
        operation other+4,x
        sta value+4,x
        inx
        bne @byte
.endmacro

; match_initial TABLE: as match, when A is the character at text_index and is not a space.
.macro match_initial name
        ldx #<name
        stx keyword_table
        ldx #>name
        stx keyword_table+1
        jmp search_keywords
.endmacro
