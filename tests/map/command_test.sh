#!/bin/bash
# `fabricade map render` on files as people save them, and on bad ones.
# shellcheck source=tests/support/harness.sh
. tests/support/harness.sh

copy_cases() {
    cp -r "$ROOT"/tests/map/cases/* .
}

# refuses MAP PATTERN: with one line, in little memory, and leaving no picture.
refuses() {
    (
        ulimit -v 600000 -t 10
        expect_refusal 1 "$2" fabricade map render "$1" -o out.png
        expect_equal "$(fabricade map render "$1" -o out.png 2>&1 | wc -l)" 1
    )
    [ ! -e out.png ] || fail "$1 left a picture"
}

# refuses_edit MAP SED-SCRIPT PATTERN
refuses_edit() {
    sed "$2" "$1" >"bad.${1##*.}"
    refuses "bad.${1##*.}" "$3"
}

# map_of_one_cell COMPRESSION: standard input is the layer's packed data.
map_of_one_cell() {
    echo '<map width="1" height="1" tilewidth="8" tileheight="8"><layer width="1" height="1">'
    echo "<data encoding=\"base64\" compression=\"$1\">$(base64)</data></layer></map>"
}

test_editors_habits_change_nothing() {
    copy_cases
    local map
    for map in groups.tmx opacity.tmj; do
        fabricade map render "$map" -o clean.png
        { printf '\xef\xbb\xbf' && sed 's/$/\r/; s/, /,\t/g' "$map"; } >"other name.txt"
        fabricade map render "$PWD/other name.txt" -o other.png
        cmp clean.png other.png
        fabricade map render - -o - <"$map" | cmp clean.png -
    done
}

test_json_names_the_size() {
    copy_cases
    expect_json "$(fabricade map render groups.tmx -o out.png --json)" \
        '. == {backend: "model", width: 107, height: 74}'
}

test_wrong_usage() {
    expect_refusal 2 'name a map and a picture' fabricade map render a.tmx
    expect_refusal 2 'is a PNG' fabricade map render a.tmx -o a.tmx
}

test_missing_and_cut_short_files() {
    copy_cases
    refuses none.tmx 'none.tmx: No such file'
    head -c 500 groups.tmx >cut.tmx
    refuses cut.tmx 'cut.tmx:[0-9]+: the file is cut short'
    head -c 500 opacity.tmj >cut.tmj
    refuses cut.tmj 'cut.tmj:[0-9]+: the file is cut short'
    refuses art/sky.png "sky.png: this is not one of Tiled's"
    refuses tilesets/solid.tsx 'solid.tsx:2: a Tiled map is needed'
    truncate -s 100 art/cutout.png
    refuses groups.tmx 'cutout.png: the PNG is cut short'
    rm art/solid.png
    refuses flips.tmx 'solid.png: No such file'
}

test_faults_name_their_line() {
    copy_cases
    refuses_edit flips.tmx s/orthogonal/isometric/ 'bad.tmx:2: orientation "isometric" is not'
    refuses_edit opacity.tmj s/orthogonal/hexagonal/ 'bad.tmj:1: orientation "hexagonal" is not'
    refuses_edit groups.tmx 's/offsetx="3"/offsetx="3,5"/' 'bad.tmx:21: "offsetx" must be a number'
    refuses_edit groups.tmx 's/^0,13,9,/0,13,99,/' 'bad.tmx:22: layer "b" has tile 99 at \(2, 0\)'
    refuses_edit groups.tmx 's/^0,13,9,/0,13,-9,/' 'bad.tmx:22: cell 3 of the layer is "-9"'
    refuses_edit groups.tmx '/^0,13,9,/d' 'bad.tmx:22: .* holds 18 cells, but its size needs 24'
    refuses_edit zstd.tmx s/zstd/lzma/ 'compression "lzma" is not supported'
    refuses_edit animated.tmx 's/tileid="4"/tileid="40"/' 'shows tile 40, which the tileset lacks'
    cd levels/one || return
    refuses_edit external.tmj 's/\[13, /[99, /' 'bad.tmj:17: layer "top" has tile 99 at \(0, 0\)'
}

test_embedded_images_are_refused() {
    local image='<image format="png"><data encoding="base64">iVBORw0K</data></image>' holder
    for holder in "<imagelayer>$image</imagelayer>" \
        "<tileset firstgid='1' tilewidth='8' tileheight='8'>$image</tileset>" \
        "<tileset firstgid='1'><tile id='0'>$image</tile></tileset>"; do
        echo "<map width='1' height='1' tilewidth='8' tileheight='8'>$holder</map>" >inside.tmx
        refuses inside.tmx 'inside.tmx:1: embedded images are not supported'
    done
}

test_oversized_maps() {
    copy_cases
    refuses_edit flips.tmx '/<layer/s/width=.*"/width="60000" height="60000"/' 'map is too large'
    refuses_edit flips.tmx '/<map/s/ width="[0-9]*"/ width="60000"/' 'picture would be 960000x'
    refuses_edit infinite.tmx 's/x="-16" y="-16"/x="-60000" y="-60000"/' 'map is too large'
    truncate -s 65M big.tmx
    refuses big.tmx 'big.tmx: .*(larger|limit)'
}

test_zip_bomb() {
    head -c 50M /dev/zero | gzip -1 | map_of_one_cell gzip >bomb.tmx
    refuses bomb.tmx 'bomb.tmx:1: .* more than the 1 cells'
    head -c 4 /dev/zero | gzip | head -c 12 | map_of_one_cell gzip >short.tmx
    refuses short.tmx 'gzip data is damaged or cut short'
    echo '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>' >laughs.tmx
    refuses laughs.tmx 'laughs.tmx:1: .* entities'
}

test_files_that_include_themselves() {
    copy_cases
    echo '<tileset source="solid.tsx"/>' >tilesets/solid.tsx
    refuses levels/one/external.tmj 'solid.tsx:1: .* cannot include a tileset'
    echo '<template><object template="self.tx"/></template>' >self.tx
    refuses_edit objects-class.tmx 's/name="start"/template="self.tx"/' 'cannot include a template'
    refuses_edit objects-class.tmx 's/name="start"/template="bad.tmx"/' 'template is needed'
}

test_deep_nesting() {
    { echo '<map>' && printf '<group>%.0s' {1..20000}; } >deep.tmx
    refuses deep.tmx 'deep.tmx:2: elements nest more than 64 deep'
    printf '{"layers":[%.0s' {1..20000} >deep.tmj
    refuses deep.tmj 'deep.tmj:1: objects nest more than 64 deep'
    { echo '{"layers":' && printf '[%.0s' {1..20000}; } >deep.tmj
    refuses deep.tmj 'deep.tmj:2: .*depth'
}

run_tests
