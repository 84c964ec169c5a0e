import{a,b,c,d,e,f,g}from"./chunk-ZETD2DNJ.js";import"./chunk-OREVZTCP.js";export{c as isSubscribed,a as isWantedHere,b as obstacle,g as renewSubscription,d as subscribe,f as suspendSubscription,e as unsubscribe};
//# sourceMappingURL=subscription-TQ6KDSBI.js.map
