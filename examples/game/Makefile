# Needs cc65 and atom. `make ATOM=path/to/atom` uses one that is not on the PATH.
ATOM ?= atom
OBJECTS := $(patsubst src/%.s,build/%.o,$(sort $(wildcard src/*.s)))

# atom finds game.dbg, which has the labels and the source lines, by its name.
build/game.atm: game.cfg $(OBJECTS)
	ld65 --config game.cfg --dbgfile build/game.dbg -o $@ $(OBJECTS)

build/%.o: src/%.s $(wildcard src/*.inc)
	@mkdir -p build
	ca65 -g -o $@ $<

# Leave either window open: it starts again after each `make`.
run: build/game.atm
	$(ATOM) --watch $<

debug: build/game.atm
	$(ATOM) debug --watch $<

# It fails if a case fails, or if any line of code has not run.
test: build/game.atm
	$(ATOM) test --coverage=lines --min-lines 100 --lcov build/lcov.info --junit build/junit.xml tests

clean:
	rm -rf build

.PHONY: run debug test clean
