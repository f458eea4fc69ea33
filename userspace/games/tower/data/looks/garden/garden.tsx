<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="garden" tilewidth="32" tileheight="32" tilecount="64" columns="8">
 <image source="tiles.png" width="256" height="256"/>
 <tile id="24" type="hidden_wall"/>
 <tile id="25" type="hidden_wall"/>
 <tile id="26" type="hidden_wall"/>
 <tile id="27" type="hidden_wall"/>
 <tile id="28" type="hidden_wall"/>
 <tile id="29" type="hidden_wall"/>
 <tile id="30" type="hidden_wall"/>
 <tile id="31" type="hidden_wall"/>
 <tile id="32" type="hidden_wall"/>
 <tile id="33" type="hidden_wall"/>
 <tile id="34" type="hidden_wall"/>
 <tile id="35" type="hidden_wall"/>
 <tile id="36" type="hidden_wall"/>
 <tile id="37" type="hidden_wall"/>
 <tile id="38" type="hidden_wall"/>
 <tile id="39" type="hidden_wall"/>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="180"/>
   <frame tileid="41" duration="180"/>
   <frame tileid="42" duration="180"/>
   <frame tileid="43" duration="180"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="180"/>
   <frame tileid="45" duration="180"/>
   <frame tileid="46" duration="180"/>
   <frame tileid="47" duration="180"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="180"/>
   <frame tileid="49" duration="180"/>
   <frame tileid="50" duration="180"/>
   <frame tileid="51" duration="180"/>
  </animation>
 </tile>
 <tile id="52" type="brambles">
  <animation>
   <frame tileid="52" duration="180"/>
   <frame tileid="53" duration="180"/>
   <frame tileid="54" duration="180"/>
   <frame tileid="55" duration="180"/>
  </animation>
 </tile>
 <tile id="56" type="stairs"/>
 <tile id="57" type="stairs"/>
</tileset>
