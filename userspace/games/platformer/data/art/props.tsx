<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="96" tileheight="96" tilecount="15" columns="5">
 <image source="props.png" width="480" height="288"/>
 <tile id="0" type="checkpoint"/>
 <tile id="1" type="checkpoint"/>
 <tile id="2" type="checkpoint"/>
 <tile id="3" type="goal"/>
 <tile id="4" type="goal"/>
 <tile id="5" type="goal"/>
 <tile id="6" type="goal"/>
 <tile id="7" type="platform">
  <properties>
   <property name="dx" type="float" value="4"/>
   <property name="dy" type="float" value="0"/>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="8" type="boss"/>
 <tile id="9" type="boss"/>
 <tile id="10" type="boss"/>
 <tile id="11" type="boss"/>
 <tile id="12" type="boss"/>
 <tile id="13" type="boss"/>
</tileset>
