import{a,b,c,d,e,f,g}from"./chunk-JZE36MTP.js";import"./chunk-CJUOFIRL.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-I2TTPQ6R.js.map
