; The firmware is a set of blocks. Programs fix the addresses of some; the builder fits the others into the gaps.
; A block lasts until the next begins, and code can run on or branch only within its block.
; The name of a block's segment tells the builder how to place it.

; Keeps a block within one page, so that its branches and indexed reads take a known number of cycles.
ONE_PAGE = 1

.macro floating_block kind, name, placement
    .ifblank placement
        .segment .sprintf("%s_anywhere_%s", kind, .string(name))
    .else
        .assert placement = ONE_PAGE, error, "unknown placement"
        .segment .sprintf("%s_onepage_%s", kind, .string(name))
    .endif
        entry name
.endmacro

.macro fixed_block kind, name, address
        .segment .sprintf("%s_%04X_%s", kind, address, .string(name))
        entry name, address
.endmacro

; routine NAME [, ONE_PAGE]: begins a block of code that may lie anywhere.
.macro routine name, placement
        floating_block "code", name, placement
.endmacro

; routine_at ADDRESS, NAME: begins a block of code at a fixed address.
.macro routine_at address, name
        fixed_block "code", name, address
.endmacro

; table NAME [, ONE_PAGE]: begins a block of data that may lie anywhere.
.macro table name, placement
        floating_block "data", name, placement
.endmacro

; table_at ADDRESS, NAME: begins a block of data at a fixed address.
.macro table_at address, name
        fixed_block "data", name, address
.endmacro

; entry NAME [, ADDRESS]: a label inside a block that other files may use. The linker asserts ADDRESS, and a
; second label tells the builder to list it in fixed.txt.
.macro entry name, address
        .export name
name:
    .ifnblank address
        .assert name = address, lderror, .sprintf("%s must be at $%04X", .string(name), address)
        .export .ident(.concat("fixed__", .string(name))) := name
    .endif
.endmacro

; Each passes over the next one or two bytes by making them the operand of a BIT, which changes N, V and Z.
.macro skip_byte
        .byte $24
.endmacro

.macro skip_word
        .byte $2C
.endmacro

OPCODE_bpl = $10
OPCODE_bmi = $30
OPCODE_bvs = $70
OPCODE_bcc = $90
OPCODE_bcs = $B0
OPCODE_beq = $F0

; branch_out OPERATION, LABEL: a branch from one block to another. Both must be at fixed addresses.
.macro branch_out operation, label
        .byte .ident(.concat("OPCODE_", .string(operation)))
        .byte <(label - * - 1)
        .assert label - * >= -128 && label - * <= 127, lderror, "the branch does not reach"
.endmacro
