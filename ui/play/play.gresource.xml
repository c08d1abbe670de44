<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/play">
    <file>advice-card.ui</file>
    <file>pad.ui</file>
    <file>play-page.ui</file>
    <file>review/review-window.ui</file>
    <file>solve/playback-controls.ui</file>
    <file>solve/walkthrough.ui</file>
    <file>status.ui</file>
    <file>verdict.ui</file>
  </gresource>
</gresources>
