# Needs cc65 and atom. `make ATOM=path/to/atom` uses one that is not on the PATH.
ATOM ?= atom
OBJECTS := $(patsubst src/%.s,build/%.o,$(sort $(wildcard src/*.s)))

# atom finds tools.dbg, which has the labels and the source lines, by its name.
build/tools.rom: tools.cfg $(OBJECTS)
	ld65 --config tools.cfg --dbgfile build/tools.dbg -o $@ $(OBJECTS)

build/%.o: src/%.s $(wildcard src/*.inc)
	@mkdir -p build
	ca65 -g -o $@ $<

# Leave either window open: it starts again after each `make`.
run: build/tools.rom
	$(ATOM) --watch --basic --rom A000=$<

debug: build/tools.rom
	$(ATOM) debug --watch --basic --rom A000=$<

# It fails if a case fails, or if any line of code has not run.
test: build/tools.rom
	$(ATOM) test --coverage=lines --min-lines 100 --lcov build/lcov.info --junit build/junit.xml tests

clean:
	rm -rf build

.PHONY: run debug test clean
