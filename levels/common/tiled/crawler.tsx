<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="crawler" tilewidth="32" tileheight="32" tilecount="36" columns="6">
 <image source="crawler.png" width="192" height="192" />
 <tile id="0" type="floor" />
 <tile id="1" type="crawl" />
 <tile id="2" type="rock" />
 <tile id="3" type="entrance">
  <properties>
   <property name="facing" value="" />
  </properties>
 </tile>
 <tile id="4" type="exit" />
 <tile id="5" type="stairs">
  <properties>
   <property name="to" value="" />
   <property name="one_way" value="" />
  </properties>
 </tile>
 <tile id="6" type="door">
  <properties>
   <property name="label" value="" />
   <property name="key" value="" />
   <property name="sealed" value="" />
   <property name="open" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="7" type="broken_door">
  <properties>
   <property name="gap" value="" />
  </properties>
 </tile>
 <tile id="8" type="panel">
  <properties>
   <property name="label" value="" />
   <property name="front" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="9" type="vent">
  <properties>
   <property name="label" value="" />
   <property name="front" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="10" type="window" />
 <tile id="11" type="grate" />
 <tile id="12" type="choke" />
 <tile id="13" type="lever">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="seconds" value="" />
  </properties>
 </tile>
 <tile id="14" type="console">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="seconds" value="" />
  </properties>
 </tile>
 <tile id="15" type="valve">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="seconds" value="" />
  </properties>
 </tile>
 <tile id="16" type="plate">
  <properties>
   <property name="label" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="17" type="laser">
  <properties>
   <property name="label" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="18" type="item">
  <properties>
   <property name="item" value="" />
   <property name="amount" value="" />
  </properties>
 </tile>
 <tile id="19" type="actor">
  <properties>
   <property name="actor" value="" />
   <property name="facing" value="" />
   <property name="patrol" value="" />
  </properties>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="model" value="" />
   <property name="side" value="" />
  </properties>
 </tile>
 <tile id="21" type="note">
  <properties>
   <property name="text" value="" />
  </properties>
 </tile>
 <tile id="22" type="light">
  <properties>
   <property name="color" value="" />
   <property name="radius" value="" />
  </properties>
 </tile>
 <tile id="23" type="button">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="seconds" value="" />
  </properties>
 </tile>
 <tile id="24" type="target">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="seconds" value="" />
  </properties>
 </tile>
 <tile id="25" type="socket">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
   <property name="key" value="" />
  </properties>
 </tile>
 <tile id="26" type="floor_plate">
  <properties>
   <property name="label" value="" />
   <property name="does" value="" />
  </properties>
 </tile>
 <tile id="27" type="block">
  <properties>
   <property name="label" value="" />
  </properties>
 </tile>
 <tile id="28" type="teleporter">
  <properties>
   <property name="label" value="" />
   <property name="to" value="" />
   <property name="facing" value="" />
   <property name="armed" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="29" type="pit">
  <properties>
   <property name="label" value="" />
   <property name="to" value="" />
   <property name="armed" value="" />
   <property name="opens_when" value="" />
  </properties>
 </tile>
 <tile id="30" type="canister">
  <properties>
   <property name="side" value="" />
  </properties>
 </tile>
</tileset>