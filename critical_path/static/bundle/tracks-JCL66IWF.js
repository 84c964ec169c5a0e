import{a,b,c,d,e,f,g}from"./chunk-KCIK6YQW.js";import"./chunk-O26AZY2O.js";export{b as LEVEL_SELECT,a as PERFECT,c as addressOf,f as firstNotYetPerfect,d as loadTracks,g as nextPuzzle,e as trackOf};
//# sourceMappingURL=tracks-JCL66IWF.js.map
