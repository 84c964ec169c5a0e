//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-DJSMKBEN.js";import"./chunk-4UL3YOCC.js";import"./chunk-3XEGHNL2.js";import"./chunk-A7ULKKLN.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-4PDCJ76G.js.map
