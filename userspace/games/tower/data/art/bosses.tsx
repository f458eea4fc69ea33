<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bosses" tilewidth="48" tileheight="48" tilecount="16" columns="4">
 <image source="bosses.png" width="192" height="192"/>
 <tile id="0" type="bailiff"/>
 <tile id="4" type="duchess"/>
 <tile id="8" type="auditor"/>
 <tile id="12" type="count_tally"/>
</tileset>
