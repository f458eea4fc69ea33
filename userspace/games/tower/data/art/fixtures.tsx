<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fixtures" tilewidth="32" tileheight="32" tilecount="7" columns="7">
 <image source="fixtures.png" width="224" height="32"/>
 <tile id="0" type="yellow_door"/>
 <tile id="1" type="blue_door"/>
 <tile id="2" type="red_door"/>
 <tile id="3" type="gate"/>
 <tile id="4" type="rubble"/>
 <tile id="5" type="trigger"/>
 <tile id="6" type="start"/>
</tileset>
