//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-XPGPU7PF.js";import"./chunk-PXFGAPBS.js";import"./chunk-3XEGHNL2.js";import"./chunk-G5HNDOEX.js";export{a as CurrentPassword,b as askForNewCode,c as offerCode};
//# sourceMappingURL=RecoveryDialogs-DNNQNFAE.js.map
