//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-C2QU6G5K.js";import"./chunk-G5HNDOEX.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-MSUR5AI5.js.map
