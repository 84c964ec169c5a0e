//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-AJ4ZKC3Q.js";import"./chunk-5BPFSL2W.js";import"./chunk-3XEGHNL2.js";import"./chunk-VJWF4IIJ.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-L3VJMRQ7.js.map
