import{a,b,c,d,e,f,g}from"./chunk-PBUZUZOA.js";import"./chunk-FUCCFZR4.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-NZIY3UEO.js.map
