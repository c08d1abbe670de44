<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/pencilmark-engine">
    <file compressed="true">examples.jsonl</file>
  </gresource>
</gresources>
