<?xml version="1.0" encoding="UTF-8"?>
<!-- Lets a file manager offer Rockfall for a cave file. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-bdcff">
    <comment>BDCFF cave file</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bd"/>
  </mime-type>
  <mime-type type="application/x-gdash-caveset">
    <comment>GDash binary cave set</comment>
    <magic priority="50">
      <match type="string" offset="0" value="GDash"/>
    </magic>
    <glob pattern="*.gds"/>
  </mime-type>
</mime-info>
