import{a,b,c,d,e,f,g}from"./chunk-QNEMOGIZ.js";import"./chunk-J5KKJTNU.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-6FS47RCE.js.map
