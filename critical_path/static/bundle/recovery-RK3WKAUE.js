//# allFunctionsCalledOnLoad
import{a,b,c}from"./chunk-YH47DRWG.js";import"./chunk-X6XKBCP6.js";import"./chunk-NFK3V5S3.js";import"./chunk-FYZAR7D7.js";import"./chunk-EMIHECUF.js";import"./chunk-DOLD7IC2.js";import"./chunk-VJWRN2WS.js";import"./chunk-CWX4KZGN.js";import"./chunk-2JXS3TJN.js";import"./chunk-63XS22WD.js";import"./chunk-3XSQBJAO.js";import"./chunk-2XPNH4WS.js";import"./chunk-AGHM66SK.js";import"./chunk-UNNH7ODS.js";import"./chunk-4THEFVYU.js";import"./chunk-J2YVMSEO.js";export{b as askForNewCode,c as offerCode,a as proof};
//# sourceMappingURL=recovery-RK3WKAUE.js.map
