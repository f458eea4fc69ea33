<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="people" tilewidth="32" tileheight="32" tilecount="48" columns="16">
 <image source="people.png" width="512" height="96"/>
 <tile id="0" type="knight"/>
 <tile id="4" type="penny"/>
 <tile id="8" type="ledger"/>
 <tile id="12" type="porter"/>
 <tile id="16" type="piggy"/>
 <tile id="20" type="tutor"/>
 <tile id="24" type="pedlar"/>
 <tile id="28" type="gambler"/>
 <tile id="32" type="gardener"/>
 <tile id="36" type="smith"/>
 <tile id="40" type="lamplighter"/>
</tileset>
