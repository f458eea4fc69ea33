<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="32" tileheight="32" tilecount="112" columns="16">
 <image source="items.png" width="512" height="224"/>
 <tile id="0" type="yellow_key"/>
 <tile id="4" type="blue_key"/>
 <tile id="8" type="red_key"/>
 <tile id="12" type="red_potion"/>
 <tile id="16" type="blue_potion"/>
 <tile id="20" type="gold_potion"/>
 <tile id="24" type="remedy"/>
 <tile id="28" type="coffee"/>
 <tile id="32" type="ruby"/>
 <tile id="36" type="sapphire"/>
 <tile id="40" type="emerald"/>
 <tile id="44" type="letter_opener"/>
 <tile id="48" type="desk_lid"/>
 <tile id="52" type="thorn"/>
 <tile id="56" type="ivy_shield"/>
 <tile id="60" type="minute_hand"/>
 <tile id="64" type="star_dial"/>
 <tile id="68" type="purse"/>
 <tile id="72" type="monster_book"/>
 <tile id="76" type="quill"/>
 <tile id="80" type="crowbar"/>
 <tile id="84" type="lucky_penny"/>
 <tile id="88" type="mark_up"/>
 <tile id="92" type="hedge_fund"/>
 <tile id="96" type="write_off"/>
</tileset>
