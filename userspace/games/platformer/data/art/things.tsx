<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="32" tileheight="32" tilecount="64" columns="8">
 <image source="things.png" width="256" height="256"/>
 <tile id="0" type="coin"/>
 <tile id="1" type="coin"/>
 <tile id="2" type="coin"/>
 <tile id="3" type="coin"/>
 <tile id="4" type="coin"/>
 <tile id="5" type="coin"/>
 <tile id="6" type="start"/>
 <tile id="7" type="sign">
  <properties>
   <property name="text" value=""/>
  </properties>
 </tile>
 <tile id="8" type="coin_block"/>
 <tile id="9" type="coin_block"/>
 <tile id="10" type="coin_block"/>
 <tile id="11" type="coin_block"/>
 <tile id="13" type="brick"/>
 <tile id="14" type="crumble"/>
 <tile id="15" type="crumble"/>
 <tile id="16" type="spring"/>
 <tile id="17" type="spring"/>
 <tile id="18" type="spring"/>
 <tile id="19" type="updraft">
  <properties>
   <property name="height" type="float" value="6"/>
  </properties>
 </tile>
 <tile id="20" type="ember"/>
 <tile id="21" type="ember"/>
 <tile id="22" type="ember"/>
 <tile id="23" type="ember"/>
 <tile id="24" type="snail"/>
 <tile id="25" type="snail"/>
 <tile id="26" type="snail"/>
 <tile id="27" type="snail"/>
 <tile id="28" type="burr"/>
 <tile id="29" type="burr"/>
 <tile id="30" type="burr"/>
 <tile id="31" type="burr"/>
 <tile id="32" type="frog"/>
 <tile id="33" type="frog"/>
 <tile id="34" type="frog"/>
 <tile id="35" type="life"/>
 <tile id="36" type="moth">
  <properties>
   <property name="dx" type="float" value="0"/>
   <property name="dy" type="float" value="0"/>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="37" type="moth">
  <properties>
   <property name="dx" type="float" value="0"/>
   <property name="dy" type="float" value="0"/>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="38" type="moth">
  <properties>
   <property name="dx" type="float" value="0"/>
   <property name="dy" type="float" value="0"/>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="39" type="moth">
  <properties>
   <property name="dx" type="float" value="0"/>
   <property name="dy" type="float" value="0"/>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="40" type="blinker">
  <properties>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="41" type="blinker">
  <properties>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="42" type="blinker">
  <properties>
   <property name="phase" type="float" value="0.5"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="43" type="blinker">
  <properties>
   <property name="phase" type="float" value="0.5"/>
   <property name="seconds" type="float" value="4"/>
  </properties>
 </tile>
 <tile id="45" type="drip">
  <properties>
   <property name="phase" type="float" value="0"/>
   <property name="seconds" type="float" value="2"/>
  </properties>
 </tile>
</tileset>
