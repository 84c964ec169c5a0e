//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f,g}from"./chunk-GZPM7CJ5.js";import"./chunk-UUICQL7T.js";export{b as isSubscribed,a as obstacle,f as rebindSubscription,g as renewSubscription,c as subscribe,e as suspendSubscription,d as unsubscribe};
//# sourceMappingURL=subscription-DPPDXSZ3.js.map
