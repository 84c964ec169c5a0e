import{a,b,c,d,e,f,g}from"./chunk-EJMUUQQR.js";import"./chunk-Z2RUNRQ4.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-TBYU6YSL.js.map
